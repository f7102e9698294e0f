# From the root of a checkout: docker build -f deploy/Dockerfile -t parlor .
FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
COPY --from=build /app/package.json /app/LICENSE /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/assets /app/assets
COPY --from=build /app/locales /app/locales
COPY --from=build /app/dist /app/dist
RUN ln -s /app/dist/main.js /usr/local/bin/parlor && install -d -o node -g node /var/lib/parlor
USER node
WORKDIR /var/lib/parlor
VOLUME /var/lib/parlor
ENV NODE_ENV=production METRICS_PORT=9464
# Makes glibc hand large blocks of memory back at once.
ENV MALLOC_MMAP_THRESHOLD_=131072 MALLOC_ARENA_MAX=2
HEALTHCHECK --start-period=2m \
  CMD node -e "fetch('http://127.0.0.1:' + process.env.METRICS_PORT + '/health').then((r) => process.exit(r.ok ? 0 : 1))"
ENTRYPOINT ["parlor"]
CMD ["start"]
