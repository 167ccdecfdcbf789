//! Random shots at up to 20,000 px/s, judged by geometry that shares no code with the solver.
//! `cargo test tunnelling:: -- --ignored` fires a hundred million.

use danzhu_engine::lab::find_breach;
use danzhu_engine::physics::*;
use oorandom::Rand32;
use rayon::prelude::*;

/// Over half the longest step, as the judge needs.
const RADIUS: f64 = 11.0;
const MIDDLE: Vec2 = vec2(300.0, 300.0);
const STEPS: u32 = 60;
const SHOTS_PER_WORLD: u32 = 250;
/// A boss goes out and back in each shot, at up to this speed, in px/s, and so no further than this, in px.
const BOSS_SPEED: f64 = 600.0;
const SWAY: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Target {
    ThinWall,
    Corner,
    Pegs,
    Blocks,
    Arc,
    Sensors,
    Flipper,
    FlipperByAWall,
    /// A thin wall on an upper level, across one on the playfield.
    UpperLevel,
    /// Bodies that sway as a boss does, and faster.
    Boss,
}

const TARGETS: [Target; 10] = {
    use Target::*;
    [ThinWall, Corner, Pegs, Blocks, Arc, Sensors, Flipper, FlipperByAWall, UpperLevel, Boss]
};

struct Dice(Rand32);

impl Dice {
    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.rand_float())
    }

    fn way(&mut self) -> Vec2 {
        direction(self.between(0.0, 360.0))
    }

    fn near_middle(&mut self, spread: f64) -> Vec2 {
        MIDDLE + self.way() * self.between(0.0, spread)
    }
}

fn line(from: Vec2, to: Vec2) -> Shape {
    Shape::Segment(Segment { from, to, radius: 0.0 })
}

fn build(target: Target, dice: &mut Dice, sweeps: bool) -> World {
    let way = dice.way();
    let material =
        [Material::METAL, Material::RUBBER, Material::ELASTIC][dice.0.rand_range(0..3) as usize];
    let shapes = match target {
        Target::ThinWall => vec![line(MIDDLE - way * 150.0, MIDDLE + way * 150.0)],
        Target::Corner => [way, direction(dice.between(8.0, 170.0)).rotate(way)]
            .map(|arm| line(MIDDLE, MIDDLE + arm * 200.0))
            .into(),
        Target::Pegs => (0..8)
            .map(|_| {
                Shape::Circle(Circle {
                    centre: dice.near_middle(90.0),
                    radius: dice.between(1.0, 20.0),
                })
            })
            .collect(),
        Target::Blocks => (0..3)
            .map(|_| {
                Shape::Rect(Rect {
                    centre: dice.near_middle(90.0),
                    half_size: vec2(40.0, dice.between(0.5, 10.0)),
                    axis: dice.way(),
                })
            })
            .collect(),
        Target::Arc => {
            let radius = dice.between(15.0, 160.0);
            let [from, middle, to] = [-80.0, 0.0, 80.0]
                .map(|angle| MIDDLE + (direction(angle).rotate(way) - way) * radius);
            vec![Shape::Arc(Arc::through(from, middle, to, 0.0).unwrap())]
        }
        Target::Sensors => vec![
            line(MIDDLE - way * 25.0, MIDDLE + way * 25.0),
            Shape::Circle(Circle { centre: dice.near_middle(40.0), radius: 4.0 }),
        ],
        Target::UpperLevel => {
            [way, way.perp()].map(|way| line(MIDDLE - way * 150.0, MIDDLE + way * 150.0)).into()
        }
        Target::Boss => vec![
            Shape::Circle(Circle {
                centre: dice.near_middle(60.0),
                radius: dice.between(5.0, 50.0),
            }),
            Shape::Rect(Rect {
                centre: dice.near_middle(60.0),
                half_size: vec2(50.0, dice.between(4.0, 30.0)),
                axis: way,
            }),
        ],
        Target::Flipper => vec![],
        Target::FlipperByAWall => vec![line(
            vec2(200.0, dice.between(230.0, 270.0)),
            vec2(400.0, dice.between(230.0, 290.0)),
        )],
    };
    let role = if target == Target::Sensors { Role::Sensor } else { Role::Solid(material) };
    let bat = FlipperShape {
        pivot: MIDDLE - vec2(40.0, 0.0),
        length: 76.0,
        base_radius: 12.0,
        tip_radius: 7.0,
        rest_angle: 30.0,
        stroke: -54.0,
    };
    let flippers =
        matches!(target, Target::Flipper | Target::FlipperByAWall).then(|| Flipper::new(bat, 0));
    let flipper_strength = [1.0, 10.0][dice.0.rand_range(0..2) as usize];
    let settings = Settings {
        ball_radius: RADIUS,
        gravity: 1000.0,
        max_ball_speed: TOP_SPEED,
        damping: 1.0,
        flipper_strength,
        sweeps,
        stepping: danzhu_engine::physics::Stepping::FINE,
    };
    let collider = |(index, shape)| Collider {
        level: Level::from(target == Target::UpperLevel && index == 0),
        range: (target == Target::Boss).then_some((Vec2::splat(-SWAY), Vec2::splat(SWAY))),
        ..Collider::new(shape, role, 0)
    };
    let colliders = shapes.into_iter().enumerate().map(collider).collect();
    World::new(MIDDLE * 2.0, settings, colliders, flippers.into_iter().collect(), 1)
}

/// Whether the last step went over a sensor that did not report it. Sensors bend no path.
fn skipped_a_sensor(world: &World) -> bool {
    let Ball { previous: from, position: to, .. } = world.balls.slots()[0];
    world.colliders().iter().enumerate().filter(|(_, collider)| collider.role == Role::Sensor).any(
        |(id, sensor)| {
            let is_passed = match sensor.shape {
                Shape::Segment(Segment { from: a, to: b, .. }) => {
                    let straddles = |a: Vec2, b: Vec2, c: Vec2, d: Vec2| {
                        (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
                    };
                    straddles(a, b, from, to) && straddles(from, to, a, b)
                }
                Shape::Circle(Circle { centre, radius }) => {
                    from.distance(centre) > radius
                        && (1..=20).any(|n| {
                            from.lerp(to, f64::from(n) / 20.0).distance(centre) < radius - 1e-6
                        })
                }
                _ => false,
            };
            is_passed && !world.contacts().iter().any(|contact| contact.collider == Some(id))
        },
    )
}

/// Fires one shot from clear ground. Returns whether it tunnelled, and whether it met anything.
fn fire(world: &mut World, dice: &mut Dice) -> (bool, bool) {
    let is_clear = |start: &Vec2| {
        world.colliders().iter().all(|collider| collider.shape.proximity(*start).distance > RADIUS)
            && world
                .flippers()
                .iter()
                .all(|flipper| start.distance(flipper.shape.pivot) > flipper.reach() + RADIUS)
    };
    let start = std::iter::repeat_with(|| dice.near_middle(170.0)).find(is_clear).unwrap();
    let velocity = (dice.near_middle(50.0) - start).normalize() * dice.between(1500.0, TOP_SPEED);
    let ball = world.balls.add(start, velocity).unwrap();
    world.balls.set_level(ball, world.colliders().first().map_or(0, |collider| collider.level));
    let movers = world.colliders().iter().filter(|collider| collider.range.is_some()).count();
    let sway = dice.way() * dice.between(0.0, BOSS_SPEED);
    let mut has_tunnelled = false;
    let mut has_met = false;
    for step in 0..STEPS {
        for mover in 0..movers {
            world.carry_collider(mover, if step < STEPS / 2 { sway } else { -sway }, STEP);
        }
        if !world.flippers().is_empty() && dice.0.rand_range(0..50) == 0 {
            let is_pressed = world.flippers()[0].pressed;
            world.flippers_mut()[0].pressed = !is_pressed;
        }
        world.step();
        has_tunnelled |=
            find_breach(world, &world.balls.slots()[0]).is_some() || skipped_a_sensor(world);
        has_met |= !world.contacts().is_empty();
    }
    world.balls.remove(ball);
    (has_tunnelled, has_met)
}

/// How many of `shots` at a target tunnelled.
fn tunnelled(target: Target, shots: u32, sweeps: bool) -> u32 {
    let volley = |seed: u32| {
        let mut dice = Dice(Rand32::new_inc(seed.into(), target as u64));
        let mut world = build(target, &mut dice, sweeps);
        (0..SHOTS_PER_WORLD).map(move |_| fire(&mut world, &mut dice))
    };
    let (tunnelled, met) = (0..shots / SHOTS_PER_WORLD)
        .into_par_iter()
        .flat_map_iter(volley)
        .map(|(has_tunnelled, has_met)| (u32::from(has_tunnelled), u32::from(has_met)))
        .reduce(|| (0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    assert!(met > shots / 4, "{target:?} is seldom hit");
    tunnelled
}

#[test]
fn a_sample_of_shots_passes_through_nothing() {
    assert_eq!(TARGETS.map(|target| tunnelled(target, 10_000, true)), [0; 10]);
}

#[test]
#[ignore = "the sample above is the same test, smaller"]
fn a_hundred_million_shots_pass_through_nothing() {
    assert_eq!(TARGETS.map(|target| tunnelled(target, 10_000_000, true)), [0; 10]);
}

#[test]
fn with_sweeps_off_the_same_shots_tunnel() {
    for target in TARGETS {
        assert!(tunnelled(target, 2500, false) > 0, "{target:?}");
    }
}
