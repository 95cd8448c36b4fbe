FROM node:22-slim AS site
WORKDIR /source/frontend
COPY frontend/.npmrc frontend/package.json frontend/package-lock.json ./
RUN npm ci --no-audit --no-fund
COPY frontend ./
RUN npm run build

FROM python:3.11-slim AS build
WORKDIR /source
COPY requirements.txt ./
RUN python -m venv /opt/surefoot \
    && /opt/surefoot/bin/pip install --no-cache-dir --require-hashes --requirement requirements.txt
COPY . ./
COPY --from=site /source/config/site config/site
# Without frontend/, the package takes the site as it was built above.
RUN rm -r frontend && /opt/surefoot/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --system --uid 999 surefoot && install -d -o surefoot -m 700 /data
COPY --from=build /opt/surefoot /opt/surefoot
ENV PATH=/opt/surefoot/bin:$PATH SUREFOOT_DATA_DIR=/data
USER surefoot
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["surefoot"]
CMD ["serve", "--host", "0.0.0.0"]
