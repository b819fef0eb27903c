s.start, s."end", s.buffer_before_minutes as "bufferBeforeMinutes",
s.buffer_after_minutes as "bufferAfterMinutes", s.practitioner_id as "practitionerId",
u.first_name || ' ' || u.last_name as "practitionerName", s.service_id as "serviceId",
v.name as "serviceName", v.colour, s.room_id as "roomId", r.name as "roomName", s.mode, s.capacity,
s.squeeze_in as "squeezeIn"
