FROM node:22-slim AS node

FROM python:3.11-slim AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm \
    && pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/rigroom uv sync --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.11-slim
RUN useradd --system --uid 10001 rigroom && install -d -o rigroom /data
COPY --from=build /opt/rigroom /opt/rigroom
ENV PATH=/opt/rigroom/bin:$PATH RIGROOM_DATA_DIR=/data PYTHONUNBUFFERED=1
USER rigroom
WORKDIR /data
EXPOSE 8000
CMD ["rigroom", "serve", "--lan"]
