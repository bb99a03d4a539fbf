# Settings for the bundled skills. Every key is optional.
roles:
  support: [orders:read]
  manager: ["orders:*"]
  buyer: [purchases:raise]
  budget-holder: [purchases:approve]
  finance: ["expenses:*"]
  on-call: [alerts:ack]
  monitoring: [alerts:raise]
