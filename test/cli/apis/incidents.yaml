# In the manner of a paging service's API: references with a fixed `type`, whose `id` is declared read-only.
openapi: 3.0.2
info: { title: Paging, version: "2" }
paths:
  /incidents:
    post:
      operationId: createIncident
      summary: Create an Incident
      parameters:
        - { name: From, in: header, required: true, schema: { type: string, format: email } }
      requestBody:
        content:
          application/json:
            schema:
              required: [incident]
              properties:
                incident:
                  required: [type, title, service]
                  properties:
                    type: { type: string, enum: [incident] }
                    title: { type: string }
                    service: { $ref: "#/components/schemas/ServiceReference" }
                    priority: { $ref: "#/components/schemas/Reference" }
                    urgency: { type: string, enum: [high, low] }
                    body:
                      required: [type]
                      properties:
                        type: { type: string, enum: [incident_body] }
                        details: { type: string }
  /incidents/{id}/snooze:
    post:
      operationId: createIncidentSnooze
      summary: Snooze an incident
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer, format: int64 } }
      requestBody:
        content:
          application/json:
            schema:
              required: [duration]
              properties:
                duration: { type: integer, description: The number of seconds to snooze the incident for. }
components:
  schemas:
    Reference:
      allOf:
        - properties:
            id: { type: string, readOnly: true }
            summary: { type: string, readOnly: true }
            type: { type: string, readOnly: true }
        - required: [id, type]
    ServiceReference:
      allOf:
        - $ref: "#/components/schemas/Reference"
        - properties:
            type: { enum: [service_reference] }
