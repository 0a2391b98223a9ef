# The service alone, without Java: give it a Neo4j with WAYMARK_NEO4J_URI, as docker-compose.yml does.
FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /waymark ./cmd/waymark

FROM alpine:3.22
RUN apk add --no-cache ca-certificates tzdata && adduser -D -u 10001 waymark
COPY --from=build /waymark /usr/local/bin/waymark
USER waymark
# The service refuses this address unless WAYMARK_TOKEN is set.
ENV WAYMARK_ADDR=0.0.0.0:8737
EXPOSE 8737
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8737/healthz"]
ENTRYPOINT ["waymark"]
CMD ["serve"]
