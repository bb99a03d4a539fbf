# In the manner of a translation service's API: a list of texts, and languages by their codes.
openapi: 3.0.3
info: { title: Translator, version: "2" }
paths:
  /v2/translate:
    post:
      operationId: translateText
      summary: Request Translation
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [text, target_lang]
              properties:
                text: { type: array, items: { type: string }, description: Text to be translated. }
                source_lang: { type: string, enum: [DE, EN, FR, IT] }
                target_lang: { type: string, enum: [DE, EN-GB, EN-US, FR, IT] }
                formality: { type: string, enum: [default, more, less], default: default }
  /v2/usage:
    get: { operationId: getUsage, summary: Check Usage and Limits }
