FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

# The binary carries its own SQLite, font and root certificates.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin morris-bot \
    && install -d -o morris-bot -g morris-bot -m 0700 /data
COPY --from=build /source/target/release/morris-bot /usr/local/bin/
COPY LICENSE LICENSE-FONT /usr/share/doc/morris-bot/
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["morris-bot"]
CMD ["run"]
