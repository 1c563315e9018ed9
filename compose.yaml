# Two game processes behind one port. docs/cluster.md explains the settings, which can go in a .env file here.
name: dugout

x-game: &game
  build: .
  restart: unless-stopped
  stop_grace_period: 25s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-settings: &settings
  DATABASE_URL: postgres://dugout:${POSTGRES_PASSWORD:-dugout}@postgres:5432/dugout
  REDIS_URL: redis://redis:6379
  DUGOUT_PROXIES: ${DUGOUT_PROXIES:-1}
  DUGOUT_PUBLIC_URL: ${DUGOUT_PUBLIC_URL:-}
  DUGOUT_HOSTS: ${DUGOUT_HOSTS:-}
  DUGOUT_PASSCODE: ${DUGOUT_PASSCODE:-}
  DUGOUT_METRICS_TOKEN: ${DUGOUT_METRICS_TOKEN:-}
  DUGOUT_PACE_MS: ${DUGOUT_PACE_MS:-}
  DUGOUT_DAY_MS: ${DUGOUT_DAY_MS:-}
  DUGOUT_RATE_LIMITS: ${DUGOUT_RATE_LIMITS:-}
  DUGOUT_LOG: ${DUGOUT_LOG:-}

services:
  # The only service with a port outside Compose's own network.
  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["${DUGOUT_PORT:-2567}:8080"]
    volumes: ["./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    # The image's own limit is 1,024 connections a worker, and each viewer takes two.
    command:
      - sh
      - -c
      - sed -i 's/worker_connections .*/worker_connections 16384;/' /etc/nginx/nginx.conf && exec nginx -g 'daemon off;'
    ulimits: { nofile: 65536 }
    depends_on:
      game1: { condition: service_healthy }
      game2: { condition: service_healthy }

  game1:
    <<: *game
    environment: { <<: *settings, DUGOUT_NAME: game1, DUGOUT_PEER_URL: "http://game1:2567" }

  game2:
    <<: *game
    environment: { <<: *settings, DUGOUT_NAME: game2, DUGOUT_PEER_URL: "http://game2:2567" }

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: dugout
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-dugout}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dugout]
      interval: 2s
      retries: 30

  # It holds nothing that needs keeping.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  database:
