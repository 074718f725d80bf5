FROM python:3.11-slim AS build
# Empty for a small image without PyTorch or OCR.
ARG EXTRAS=[ml]
RUN apt-get update && apt-get install -y --no-install-recommends g++
RUN python -m venv /opt/screengloss
COPY . /source
RUN --mount=type=cache,target=/root/.cache/pip /opt/screengloss/bin/pip install "/source${EXTRAS}"

FROM python:3.11-slim
# OpenCV, which OCR uses, links to these.
RUN apt-get update && apt-get install -y --no-install-recommends libgl1 libglib2.0-0 \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 1000 --create-home screengloss && install -d -o screengloss -m 700 /data /backups
COPY --from=build /opt/screengloss /opt/screengloss
ENV PATH=/opt/screengloss/bin:$PATH SCREENGLOSS_HOME=/data HF_HOME=/data/cache/models PYTHONUNBUFFERED=1
USER screengloss
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["screengloss", "serve", "--host", "0.0.0.0"]
