# A release replaces this stage with a folder that holds out/amd64 and out/arm64.
FROM rust:1-bookworm AS build
ARG TARGETARCH
WORKDIR /source
COPY . .
RUN cargo build --release --locked \
    && install -D target/release/morris-bot "/out/$TARGETARCH/morris-bot"

# The binary carries its own SQLite, font and root certificates.
FROM debian:bookworm-slim
ARG TARGETARCH
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin morris-bot \
    && install -d -o morris-bot -g morris-bot -m 0700 /data
COPY --from=build /out/$TARGETARCH/morris-bot /usr/local/bin/
COPY LICENSE LICENSE-FONT /usr/share/doc/morris-bot/
USER 10001:10001
# The database lies here. Without its volume, a bot that has run before refuses to start.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["morris-bot"]
CMD ["run"]
