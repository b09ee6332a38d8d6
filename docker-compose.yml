name: cowbell

services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: cowbell
      POSTGRES_DB: cowbell
      # Postgres publishes no port, so only the server can try this password.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-cowbell}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image's first start runs a temporary server on the Unix socket alone.
      test: ['CMD', 'pg_isready', '-h', '127.0.0.1', '-U', 'cowbell']
      interval: 2s
      retries: 30
    restart: unless-stopped

  server:
    build: .
    init: true
    environment:
      DATABASE_URL: postgres://cowbell@postgres:5432/cowbell
      PGPASSWORD: ${POSTGRES_PASSWORD:-cowbell}
      COWBELL_IDLE_SECONDS: ${COWBELL_IDLE_SECONDS:-}
      COWBELL_RATE_LIMIT: ${COWBELL_RATE_LIMIT:-}
      # A node cannot tell that the proxy is published on this machine alone.
      COWBELL_CORS_ORIGINS: ${COWBELL_CORS_ORIGINS:-loopback}
      COWBELL_BASE_PATH: ${COWBELL_BASE_PATH:-}
      COWBELL_ADMIN_TOKEN: ${COWBELL_ADMIN_TOKEN:-}
      COWBELL_SIGNING_KEY_FILE: ${COWBELL_SIGNING_KEY_FILE:+/run/signing.pem}
      COWBELL_RETIRED_KEYS: ${COWBELL_RETIRED_KEYS:-}
      COWBELL_LOG_LEVEL: ${COWBELL_LOG_LEVEL:-}
      # The nodes publish no port, so every request has come through the proxy below.
      COWBELL_TRUST_PROXY: ${COWBELL_TRUST_PROXY:-1}
    volumes:
      - type: bind
        source: ${COWBELL_SIGNING_KEY_FILE:-/dev/null}
        target: /run/signing.pem
        read_only: true
    stop_grace_period: 30s
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  proxy:
    image: nginx:1.28
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    ulimits:
      nofile: 65536
    ports:
      - ${COWBELL_BIND:-127.0.0.1}:${PORT:-4000}:4000
    depends_on:
      server:
        condition: service_healthy
    restart: unless-stopped

volumes:
  postgres:
