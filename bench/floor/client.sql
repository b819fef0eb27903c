select {{client-columns}} from clients c where clinic_id = $1 and id = $2
