fn main() -> std::process::ExitCode {
    cardwit::run()
}
