# Two nodes behind a proxy, with MySQL and Redis. docs/operating/running.md has the steps.
name: muster

x-node: &node
  build:
    context: ..
    dockerfile: server-config/Dockerfile
  restart: unless-stopped
  mem_limit: 1500m
  # Muster gives the requests in hand 20 s.
  stop_grace_period: 40s
  # Any of Muster's settings can go there.
  env_file: .env
  environment:
    MUSTER_DB_URL: ${MUSTER_DB_URL:-jdbc:mysql://mysql:3306/muster}
    MUSTER_SECRET_KEY: ${MUSTER_SECRET_KEY:?set it in server-config/.env}
    MUSTER_ADMIN_PASSWORD: ${MUSTER_ADMIN_PASSWORD:?set it in server-config/.env}
    MUSTER_REDIS_URL: ${MUSTER_REDIS_URL-redis://redis:6379}
    MUSTER_TRUSTED_PROXIES: ${MUSTER_TRUSTED_PROXIES:-172.29.80.0/24}
  depends_on:
    mysql:
      condition: service_healthy
    redis:
      condition: service_started

services:
  node1:
    <<: *node
    hostname: node1
    volumes: [node1:/data]
  node2:
    <<: *node
    hostname: node2
    volumes: [node2:/data]

  proxy:
    image: haproxy:3.2
    restart: unless-stopped
    ports: ["127.0.0.1:8080:8080"]
    environment:
      LISTEN: ":8080"
      NODE1: node1:8080
      NODE2: node2:8080
    volumes: [./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro]
    depends_on: [node1, node2]

  mysql:
    image: mysql:8.4
    restart: unless-stopped
    environment:
      MYSQL_DATABASE: muster
      MYSQL_USER: muster
      MYSQL_PASSWORD: ${MUSTER_DB_PASSWORD:?set it in server-config/.env}
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
    volumes: [mysql:/var/lib/mysql]
    healthcheck:
      # Over TCP, because the server that sets the database up listens only on its socket.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1]
      interval: 5s
      start_period: 2m

  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --save, ""]

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24

volumes:
  node1:
  node2:
  mysql:
