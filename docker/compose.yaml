# A whole site on one host. See docs/deployment.md.
name: screengloss

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local
    options: {max-size: 20m, max-file: "10"}

x-process: &process
  <<: *service
  image: screengloss
  pull_policy: never
  init: true
  cap_drop: [ALL]
  env_file: .env
  environment:
    SCREENGLOSS_URL: https://${SCREENGLOSS_DOMAIN:?Set SCREENGLOSS_DOMAIN in docker/.env}
    DATABASE_URL: postgres://screengloss:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in docker/.env}@postgres:5432/screengloss
    CELERY_BROKER_URL: redis://:${REDIS_PASSWORD:?Set REDIS_PASSWORD in docker/.env}@redis:6379/0
    SCREENGLOSS_INFERENCE_URL: ${SCREENGLOSS_INFERENCE_URL:-http://inference:8001}
  volumes: ["data:/data"]
  # The web service migrates before it is healthy.
  depends_on:
    web: {condition: service_healthy}

# The crowd's pages and payments get the processor first.
x-yielding: &yielding
  <<: *process
  cpu_shares: 128

services:
  proxy:
    <<: *service
    image: caddy:2
    environment:
      SCREENGLOSS_DOMAIN: ${SCREENGLOSS_DOMAIN}
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]

  web:
    <<: *process
    build: {context: .., dockerfile: docker/Dockerfile}
    hostname: web
    command: [screengloss, serve, --only, web, --host, 0.0.0.0, --port, "8000"]
    volumes: ["data:/data", "backups:/backups"]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 10m

  default:
    <<: *process
    hostname: default
    command: [screengloss, serve, --only, default]

  data:
    <<: *process
    hostname: data
    command: [screengloss, serve, --only, data]

  ml:
    <<: *yielding
    hostname: ml
    command: [screengloss, serve, --only, ml]
    shm_size: 2gb  # a run in several processes shares its gradients there

  beat:
    <<: *process
    hostname: beat
    command: [screengloss, serve, --only, beat]

  inference:
    <<: *yielding
    hostname: inference
    command: [screengloss, serve, --only, inference, --host, 0.0.0.0, --port, "8001"]
    healthcheck:
      test: [CMD, python, -c, "import socket; socket.create_connection(('127.0.0.1', 8001))"]

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: screengloss
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    # A failed statement would otherwise be logged with its values, which may be a worker's answers.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    shm_size: 256mb
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -p, "5432", -U, screengloss]
      interval: 5s
      start_period: 2m

  redis:
    <<: *service
    image: redis:7
    # Nothing is saved: a job is a row, and its message is sent again.
    command: [redis-server, --port, "6379", --save, "", --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: [CMD, redis-cli, -e, -p, "6379", ping]
      interval: 5s

volumes:
  backups:
  certificates:
  data:
  database:
