# Settings go in a .env file beside this one. See docs/install.md.
name: kinehub

x-service: &service
  restart: unless-stopped
  security_opt: ['no-new-privileges:true']
  logging: { driver: local }

services:
  kinehub:
    <<: *service
    build: ..
    env_file: .env
    environment:
      PUBLIC_URL: https://${KINEHUB_DOMAIN:?Set KINEHUB_DOMAIN in .env}
      DATABASE_URL: postgres://kinehub:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/kinehub
      # No port is published, so only Caddy connects, from whichever range Docker picks.
      TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      BACKUP_NIGHTLY: ${BACKUP_NIGHTLY:-on}
    volumes: ['kinehub:/var/lib/kinehub']
    networks: [web, database]
    depends_on:
      postgres: { condition: service_healthy }
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    stop_grace_period: 30s

  postgres:
    <<: *service
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: kinehub
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ['postgres:/var/lib/postgresql/data']
    networks: [database]
    shm_size: 256mb
    healthcheck:
      # Over TCP, since the server that first sets the database up listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kinehub]
      interval: 5s
      retries: 24

  caddy:
    <<: *service
    image: caddy:2
    environment:
      KINEHUB_DOMAIN: ${KINEHUB_DOMAIN}
      KINEHUB_UPSTREAM: kinehub:3000
    ports: ['80:80', '443:443', '443:443/udp']
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', 'caddy:/data']
    networks: [web]

networks:
  web:
  database: { internal: true }

volumes:
  kinehub:
  postgres:
  caddy:
