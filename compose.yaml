# Two servers on one PostgreSQL, behind nginx at http://localhost:8080. See docs/postgres.md.
x-server: &server
  build: .
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    TURNHALL_DB: postgres://turnhall@postgres/turnhall
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    TURNHALL_TRUST_PROXY: '1'
    TURNHALL_OPERATOR_TOKEN: ${TURNHALL_OPERATOR_TOKEN:-}

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: turnhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first, temporary server listens only on a socket.
      test: pg_isready --host 127.0.0.1 --username turnhall
      interval: 2s
      retries: 30

  one: *server
  two: *server

  nginx:
    image: nginx:stable
    restart: unless-stopped
    depends_on:
      one:
        condition: service_healthy
        restart: true
      two:
        condition: service_healthy
        restart: true
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro

volumes:
  games:
