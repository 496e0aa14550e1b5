# From the repository's root: docker build -f deploy/Dockerfile -t rolecall .

FROM python:3.11-slim AS build
RUN python -m venv /opt/rolecall
WORKDIR /src
COPY requirements.txt .
RUN /opt/rolecall/bin/pip install --no-cache-dir -r requirements.txt
COPY . .
RUN /opt/rolecall/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
# A compiled dependency links against it.
RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 && rm -rf /var/lib/apt/lists/*
RUN useradd --create-home --uid 1000 rolecall && install -d -o rolecall -m 700 /data /cache
COPY --from=build /opt/rolecall /opt/rolecall
ENV PATH=/opt/rolecall/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    ROLECALL_DATA_DIR=/data \
    ROLECALL_CACHE_DIR=/cache
USER rolecall
VOLUME ["/data", "/cache"]
EXPOSE 8000
# The first start downloads and prepares models.
HEALTHCHECK --interval=10s --start-period=15m \
    CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["rolecall"]
CMD ["serve", "--host", "0.0.0.0"]
