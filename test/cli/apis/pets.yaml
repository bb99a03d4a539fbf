swagger: 2.0
info: { title: Pet shop }
host: pets.example.com
basePath: /v2
securityDefinitions:
  login:
    type: oauth2
    flow: accessCode
    authorizationUrl: https://login.example.com/authorize
    tokenUrl: https://login.example.com/token
    scopes: { "pets:read": Read, "pets:write": Write, admin: All }
paths:
  /pet:
    post:
      operationId: addPet
      summary: Add a new pet to the store
      security: [{ login: ["pets:write"] }]
      parameters:
        - { name: body, in: body, required: true, schema: { $ref: "#/definitions/Pet" } }
  /pet/findByStatus:
    get:
      operationId: findPetsByStatus
      summary: Finds Pets by status
      security: [{ login: ["pets:read"] }]
      parameters:
        - { name: status, in: query, required: true, type: array, items: { type: string, enum: [available, sold] } }
  /pet/{petId}/photo:
    post:
      consumes: [multipart/form-data]
      parameters:
        - { name: petId, in: path, required: true, type: integer }
        - { name: caption, in: formData, type: string }
        - { name: file, in: formData, type: file }
definitions:
  Pet:
    required: [name]
    properties:
      name: { type: string }
      status: { type: string, enum: [available, sold] }
      mother: { $ref: "#/definitions/Pet" }
