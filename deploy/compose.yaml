# From the root of a checkout, with a .env there: docker compose -f deploy/compose.yaml up -d --build
name: parlor

services:
  parlor:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      PORT: 3000
      METRICS_PORT: 9464
    # /health and, if PUBLIC_URL is set, the games' pages, for a proxy on this host.
    ports: ["127.0.0.1:3000:3000"]
    volumes: ["parlor:/var/lib/parlor"]
    depends_on:
      redis: { condition: service_healthy, required: false }
    init: true
    read_only: true
    restart: unless-stopped
    stop_grace_period: 45s

  # For shard processes: add `--profile redis`, and STORE_URL=redis://redis in .env.
  redis:
    profiles: [redis]
    image: redis:7-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction --save ""
    volumes: ["redis:/data"]
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
    restart: unless-stopped

volumes:
  parlor:
  redis:
