//! The command's flags.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;

use axum::http::HeaderValue;
use clap::{Args, value_parser};

#[derive(Args, Clone, Debug)]
pub struct Options {
    /// The built site. It is served, and scores are checked on its tables
    #[arg(long, global = true, value_name = "DIR", default_value = "dist/web")]
    pub site: PathBuf,
    /// sqlite://FILE, or postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, global = true, value_name = "URL", default_value = "sqlite://boards.db")]
    #[arg(env = "DANZHU_DATABASE", hide_env_values = true)]
    pub database: String,
    /// Days and weeks begin at midnight in the zone that is this many hours ahead of UTC
    #[arg(long, global = true, value_name = "HOURS", default_value_t = 0.0)]
    #[arg(allow_negative_numbers = true, value_parser = parse_offset)]
    pub utc_offset: f64,
    /// The address to listen on. 0.0.0.0 opens it to the network
    #[arg(long, default_value = "127.0.0.1")]
    pub host: IpAddr,
    /// 0 takes any that is free
    #[arg(long, default_value_t = 8080)]
    pub port: u16,
    /// Another site whose pages may call this server, such as https://games.example. Give it once for each
    #[arg(long, value_name = "ORIGIN", value_parser = parse_origin)]
    pub allow_origin: Vec<HeaderValue>,
    /// Takes a caller's address from the end of X-Forwarded-For
    #[arg(long)]
    pub behind_proxy: bool,
    /// How many continues, or free rerolls, a game may have had
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    pub continues: u32,
    /// The longest game that is checked
    #[arg(long, value_name = "MINUTES", default_value_t = 60)]
    #[arg(value_parser = value_parser!(u32).range(1..=360))]
    pub max_game_minutes: u32,
    /// The most time that checking one game may take
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    #[arg(value_parser = value_parser!(u64).range(1..=20_000))]
    pub max_check_ms: u64,
    /// How many scores may wait for each core. Any more are told to try again
    #[arg(long, value_name = "COUNT", default_value_t = 32)]
    pub max_waiting: u16,
    /// From one address. Ten seconds' worth may come at once
    #[arg(long, value_name = "COUNT", default_value = "50")]
    pub requests_per_second: NonZeroU32,
}

fn parse_offset(text: &str) -> Result<f64, &'static str> {
    let hours = text.parse().ok().filter(|hours| (-12.0..=14.0).contains(hours));
    hours.ok_or("expected hours from -12 to 14, such as 8 or 5.5")
}

/// A browser sends an origin with no path, so one that has a path would never match.
fn parse_origin(text: &str) -> Result<HeaderValue, String> {
    let origin = text.trim_end_matches('/');
    let host = origin.split_once("://").map(|(_, host)| host);
    if host.is_none_or(|host| host.contains(['/', '*'])) {
        return Err("expected a scheme and a host, such as https://games.example".to_owned());
    }
    origin.parse().map_err(|_| "it has a character that an origin cannot".to_owned())
}
