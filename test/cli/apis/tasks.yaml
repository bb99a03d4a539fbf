# In the manner of a work tracker's API: every body lies under `data`, and nothing is required.
openapi: 3.0.0
info: { title: Tasks, version: "1" }
security: [{ token: [] }]
paths:
  /tasks:
    get:
      operationId: getTasks
      summary: Get multiple tasks
      parameters:
        - { name: offset, in: query, description: The token of a page., schema: { type: string } }
        - { name: status, in: query, schema: { type: string, enum: [open, done] } }
    post:
      operationId: createTask
      summary: Create a task
      description: Making one is as easy as a <b>POST</b> with a block of [fields](https://example.com/fields).
      parameters:
        - { name: opt_pretty, in: query, schema: { type: boolean } }
      requestBody: { $ref: "#/components/requestBodies/Task" }
  /tasks/{task_gid}:
    parameters:
      - { name: task_gid, in: path, required: true, schema: { type: string } }
    put: { operationId: updateTask, summary: Update a task, requestBody: { $ref: "#/components/requestBodies/Task" } }
    delete: { operationId: deleteTask, summary: Delete a task }
components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  requestBodies:
    Task:
      required: true
      content:
        application/json:
          schema: { type: object, properties: { data: { $ref: "#/components/schemas/TaskRequest" } } }
  schemas:
    Resource:
      properties:
        gid: { type: string, readOnly: true }
    TaskRequest:
      allOf:
        - $ref: "#/components/schemas/Resource"
        - properties:
            resource_subtype: { type: string }
            external: { properties: { name: { type: string }, gid: { type: string } } }
            name: { type: string, description: What is to be done. }
            notes: { type: string }
            due_on: { type: string, format: date, nullable: true }
        - properties:
            assignee: { type: string, nullable: true }
            inbox_status: { type: string, enum: [new, later] }
            projects: { type: array, items: { type: string } }
