FROM node:26-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
RUN node scripts/build.mjs && npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:26-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ffmpeg \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /app/node_modules /opt/kinehub/node_modules
COPY --from=build /app/dist /opt/kinehub/dist
COPY --from=build /app/package.json /app/LICENSE /opt/kinehub/
RUN ln -s /opt/kinehub/dist/server/cli/kinehub.js /usr/local/bin/kinehub \
  && install -d -o node -g node -m 700 /var/lib/kinehub

USER node
WORKDIR /var/lib/kinehub
VOLUME /var/lib/kinehub
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
EXPOSE 3000
# A start may first back up and migrate.
HEALTHCHECK --start-period=10m --timeout=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["kinehub"]
CMD ["serve"]
