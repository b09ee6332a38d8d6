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
    ports:
      - ${COWBELL_BIND:-127.0.0.1}:${PORT:-4000}:4000
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

volumes:
  postgres:
