# The full image has the compiler that better-sqlite3 may need.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci

FROM build AS pruned
RUN npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=pruned /app/package.json /app/LICENSE ./
COPY --from=pruned /app/node_modules node_modules
COPY --from=pruned /app/dist dist
COPY --from=pruned /app/migrations migrations
COPY --from=pruned /app/openapi openapi
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production PORT=3000 TURNHALL_HOST=0.0.0.0 TURNHALL_DB=/data/turnhall.db
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=6s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli/main.js"]
CMD ["serve"]
