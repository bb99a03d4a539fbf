openapi: 3.0.3
info: { title: Library API, version: "2" }
servers:
  - url: /v1
security:
  - key: []
paths:
  /books:
    get:
      operationId: listBooks
      summary: List the books in the catalogue
      parameters:
        - { name: genre, in: query, schema: { type: string, enum: [poetry, history, crime] } }
        - { name: tags, in: query, explode: false, schema: { type: array, items: { type: string } } }
        - { name: page-size, in: query, schema: { type: integer, default: 20, minimum: 0, exclusiveMinimum: true } }
    post:
      operationId: addBook
      summary: Add a new book
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Book" }
  /books/{bookId}:
    parameters:
      - { name: bookId, in: path, required: true, description: The book's number, schema: { type: integer } }
    get:
      operationId: getBookById
      summary: Show one book
    delete:
      summary: Remove a book
  /books/{bookId}/cover:
    put:
      operationId: uploadCover
      requestBody:
        content:
          image/png: {}
components:
  securitySchemes:
    key: { type: apiKey, in: header, name: X-Api-Key }
  schemas:
    Record:
      type: object
      required: [id]
      properties:
        id: { type: integer, readOnly: true }
    Book:
      allOf:
        - $ref: "#/components/schemas/Record"
        - required: [title]
          properties:
            title: { type: string, pattern: "^(?! )" }
            author: { type: string, nullable: true, x-caller: claims.salary }
            lendable: { type: boolean, default: true }
            sequel: { $ref: "#/components/schemas/Book" }
