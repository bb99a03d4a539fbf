# Two instances that share one Redis, on ports 3000 and 3001. Put a load balancer with TLS in front of them.
x-instance: &instance
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 40s
  environment:
    REDIS_URL: redis://redis:6379
    HOST: 0.0.0.0
    PORT: "3000"
  env_file:
    - path: .env
      required: false
  volumes:
    - ./skills:/project/skills:ro
    - ./skillway.yaml:/project/skillway.yaml:ro
    - cache:/home/node/.cache
  depends_on:
    redis: { condition: service_healthy }

services:
  one:
    <<: *instance
    ports: ["127.0.0.1:3000:3000"]
  two:
    <<: *instance
    ports: ["127.0.0.1:3001:3000"]
  redis:
    image: redis:7
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    restart: unless-stopped
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

volumes:
  cache:
  redis:
