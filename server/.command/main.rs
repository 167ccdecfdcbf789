fn main() -> std::process::ExitCode {
    danzhu_leaderboard::command::main()
}
