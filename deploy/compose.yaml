# Two web servers and two workers. The web servers listen where nginx.conf expects them.
# Put POSTGRES_PASSWORD (letters and digits) and RoleCall's variables in .env, beside this file.

x-rolecall: &rolecall
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  # Longer than ROLECALL_SHUTDOWN_SECONDS.
  stop_grace_period: 150s
  env_file: .env
  environment:
    DATABASE_URL: postgres://rolecall:${POSTGRES_PASSWORD:?Set it in .env}@postgres/rolecall
    REDIS_URL: redis://valkey
    ROLECALL_SHUTDOWN_SECONDS: "120"
    # Only the proxy can reach the ports, so its word on a client's address is taken.
    FORWARDED_ALLOW_IPS: "*"
  volumes:
    # Sharing the data folder shares the secret key and the uploads.
    - data:/data
    - cache:/cache
  depends_on:
    postgres:
      condition: service_healthy
    valkey:
      condition: service_healthy

services:
  web1:
    <<: *rolecall
    command: serve --only web --host 0.0.0.0
    ports: ["127.0.0.1:8001:8000"]

  web2:
    <<: *rolecall
    command: serve --only web --host 0.0.0.0
    ports: ["127.0.0.1:8002:8000"]

  worker:
    <<: *rolecall
    command: serve --only worker
    healthcheck:
      disable: true
    deploy:
      replicas: 2

  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    # Statements and their details hold what users wrote.
    command: postgres -c jit=off -c log_error_verbosity=terse -c log_min_error_statement=panic
    environment:
      POSTGRES_USER: rolecall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale-provider=builtin --builtin-locale=C.UTF-8
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username rolecall
      interval: 5s
      retries: 20

  valkey:
    image: valkey/valkey:9
    restart: unless-stopped
    command: valkey-server --appendonly yes
    volumes:
      - valkey:/data
    healthcheck:
      test: valkey-cli ping
      interval: 5s

volumes:
  cache:
  data:
  postgres:
  valkey:
