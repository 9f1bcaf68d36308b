# `npm run release` lays out the folder that this is built from.
ARG BASE=node:24-slim
FROM ${BASE}
# helm and kustomize, with which fixes are proved.
COPY bin /usr/local/bin
COPY app /app
WORKDIR /app
ENV NODE_ENV=production
USER 1000:1000
# Calls wait for garbage collections. The first flag keeps the small ones short, and the second the full ones rare.
ENTRYPOINT ["node", "--max-semi-space-size=16", "--heap-growing-percent=50", "index.js"]
