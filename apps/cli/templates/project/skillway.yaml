# yaml-language-server: $schema=.skillway/schemas/skillway.json
# Every key is optional. Tokens and keys go in .env.

# What each role may do. A skill lists the permissions that it needs.
roles:
  # support: [orders:read]
# Who holds each role.
members:
  # support: ["slack:group:S0123", "email:*@example.com"]
# The versions that each platform starts with. `skillway pin` changes them while the bot runs.
pins:
  # slack: { hello: ^1.0.0 }
