a.id, a.client_id as "clientId", concat_ws(' ', c.first_name, c.last_name) as "clientName",
coalesce(c.phone, c.other_phone) as "clientPhone", c.medical_alerts is not null as "hasAlerts",
a.status, a.imported_history as "importedHistory", a.note, a.series_id as "seriesId",
a.client_reached as "clientReached", a.version
