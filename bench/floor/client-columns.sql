c.id, title, first_name as "firstName", last_name as "lastName", preferred_name as "preferredName",
pronouns, sex, date_of_birth as "dateOfBirth", date_of_death as "dateOfDeath", deceased, email, phone,
other_phone as "otherPhone", address_line1 as "addressLine1", address_line2 as "addressLine2", city,
region, postcode, country, occupation, emergency_contact as "emergencyContact",
referral_source as "referralSource", policy_number as "policyNumber", medical_alerts as "medicalAlerts",
note, old_system_id as "oldSystemId", doctor_id as "doctorId", insurer_id as "insurerId",
billed_contact_id as "billedContactId", billed_client_id as "billedClientId", tags,
own_fields as "ownFields", prefers_sms as "prefersSms", archived, erased_at as "erasedAt", version,
created_at as "createdAt", updated_at as "updatedAt"
