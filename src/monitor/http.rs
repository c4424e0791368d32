//! Just enough HTTP for two pages: one request a connection, bounded in number, size and time.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

use super::Monitor;
use super::pages::{self, Page};

const MOST_CONNECTIONS: usize = 16;
const LONGEST_REQUEST: u64 = 8192;
const TIME_LIMIT: Duration = Duration::from_secs(5);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);

impl Monitor {
    /// Serves until the runtime ends, and returns the address that it got.
    pub(crate) async fn listen(&self, address: &str) -> io::Result<std::net::SocketAddr> {
        let listener = TcpListener::bind(address).await?;
        let bound = listener.local_addr()?;
        tokio::spawn(serve(listener, self.clone()));
        Ok(bound)
    }
}

async fn serve(listener: TcpListener, monitor: Monitor) {
    let permits = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    while let Ok(permit) = Arc::clone(&permits).acquire_owned().await {
        match listener.accept().await {
            Ok((stream, _)) => {
                let monitor = monitor.clone();
                tokio::spawn(async move {
                    let _permit = permit;
                    // A client that stalls or hangs up is its own loss.
                    let _ = tokio::time::timeout(TIME_LIMIT, answer(stream, &monitor)).await;
                });
            }
            Err(error) => {
                tracing::warn!(%error, "the monitor cannot accept a connection");
                tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
            }
        }
    }
}

async fn answer(mut stream: TcpStream, monitor: &Monitor) -> io::Result<()> {
    let request = request_line(&mut stream).await.unwrap_or_default();
    let words: Vec<&str> = request.split_whitespace().collect();
    let Page { status, content_type, body } = match words[..] {
        ["GET" | "HEAD", target, _] => match target.split('?').next() {
            Some("/healthz") => pages::health(monitor).await,
            Some("/metrics") => pages::metrics(monitor).await,
            _ => Page::text("404 Not Found", "The pages are /healthz and /metrics."),
        },
        _ => Page::text("400 Bad Request", "Only HTTP GET and HEAD requests are served."),
    };
    let length = body.len();
    let body = if words.first() == Some(&"HEAD") { "" } else { &body };
    let response = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {content_type}\r\nContent-Length: {length}\r\n\
         Connection: close\r\n\r\n{body}"
    );
    stream.write_all(response.as_bytes()).await?;
    stream.shutdown().await
}

/// Also reads the headers, since closing a socket with unread input resets it.
async fn request_line(stream: &mut TcpStream) -> Option<String> {
    let mut lines = BufReader::new(stream.take(LONGEST_REQUEST)).lines();
    let first = lines.next_line().await.ok()??;
    while !lines.next_line().await.ok()??.is_empty() {}
    Some(first)
}
