# A served installation. docs/running/operating.md says what to put in .env; no secret has a default.
name: rigroom

x-rigroom: &rigroom
  image: rigroom:local
  pull_policy: never
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://rigroom:${POSTGRES_PASSWORD:?set it in .env}@postgres/rigroom
    REDIS_URL: redis://redis/0
    RIGROOM_PUBLIC_URL: https://${RIGROOM_DOMAIN:?set it in .env}
    RIGROOM_SECRET_KEY: ${RIGROOM_SECRET_KEY:?set it in .env}
    RIGROOM_DATA_DIR: /data
    RIGROOM_HEARTBEAT_FILE: /tmp/heartbeat
    RIGROOM_ALLOWED_HOSTS: ${RIGROOM_ALLOWED_HOSTS:-}
    RIGROOM_METRICS_TOKEN: ${RIGROOM_METRICS_TOKEN:-}
    RIGROOM_EMAIL_URL: ${RIGROOM_EMAIL_URL:-}
    RIGROOM_EMAIL_FROM: ${RIGROOM_EMAIL_FROM:-}
    RIGROOM_REPLAY_PROCESSES: ${RIGROOM_REPLAY_PROCESSES:-}
    RIGROOM_LOG_LEVEL: ${RIGROOM_LOG_LEVEL:-}
    RIGROOM_LOG_FORMAT: ${RIGROOM_LOG_FORMAT:-}
    RIGROOM_DEBUG: ${RIGROOM_DEBUG:-}
    RIGROOM_BUILT_DIR: ${RIGROOM_BUILT_DIR:-}
  volumes:
    - data:/data
  depends_on:
    prepare: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-often: &often
  interval: 10s
  timeout: 5s
  retries: 3
  start_period: 30s

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    # Each web process may hold 16 connections, and each worker process a few.
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: rigroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *often
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, rigroom]

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that the database cannot make up for.
    command: [redis-server, --save, ""]
    healthcheck:
      <<: *often
      test: [CMD, redis-cli, ping]

  prepare:
    <<: *rigroom
    # The others run the image that this one builds.
    build: .
    command: [rigroom, prepare]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *rigroom
    command: [rigroom, web, --bind, 0.0.0.0, --port, "8000"]
    deploy: { replicas: 2 }
    healthcheck:
      <<: *often
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://127.0.0.1:8000/readyz")

  worker:
    <<: *rigroom
    command: [rigroom, worker]
    deploy: { replicas: 2 }
    healthcheck: &heartbeat
      <<: *often
      test: [CMD, python, -m, operations.heartbeat]

  beat:
    <<: *rigroom
    command: [rigroom, beat]
    healthcheck: *heartbeat

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      RIGROOM_DOMAIN: ${RIGROOM_DOMAIN:?set it in .env}
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      web: { condition: service_healthy }
    healthcheck:
      <<: *often
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8080"]

volumes:
  certificates:
  data:
  postgres:
