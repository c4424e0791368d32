fn main() -> std::process::ExitCode {
    morris_bot::run()
}
