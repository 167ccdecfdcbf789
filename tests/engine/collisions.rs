//! A ball against each shape, in a bare world.

use danzhu_engine::physics::*;

const RADIUS: f64 = 10.0;
const MIDDLE: Vec2 = vec2(500.0, 500.0);

fn world_with(shapes: &[Shape], material: Material, gravity: f64, damping: f64) -> World {
    let settings = Settings {
        ball_radius: RADIUS,
        gravity,
        max_ball_speed: 3000.0,
        damping,
        flipper_strength: 1.0,
        sweeps: true,
        stepping: danzhu_engine::physics::Stepping::FINE,
    };
    let colliders = shapes.iter().map(|&shape| Collider::new(shape, Role::Solid(material), 0));
    World::new(Vec2::splat(1000.0), settings, colliders.collect(), vec![], 4)
}

fn mirrors(shapes: &[Shape]) -> World {
    world_with(shapes, Material::ELASTIC, 0.0, 1.0)
}

/// Runs the world, and returns its contacts.
fn run(world: &mut World, steps: u32) -> Vec<Contact> {
    let step = |_| {
        world.step();
        world.contacts().to_vec()
    };
    (0..steps).flat_map(step).collect()
}

fn wall(from: Vec2, to: Vec2) -> Shape {
    Shape::Segment(Segment { from, to, radius: 0.0 })
}

fn peg() -> Shape {
    Shape::Circle(Circle { centre: MIDDLE, radius: 40.0 })
}

fn block(angle: f64) -> Shape {
    Shape::Rect(Rect { centre: MIDDLE, half_size: vec2(80.0, 30.0), axis: direction(angle) })
}

fn bowl() -> Shape {
    let rim = |angle| MIDDLE + direction(angle) * 200.0;
    Shape::Arc(Arc::through(rim(10.0), rim(90.0), rim(170.0), 0.0).unwrap())
}

#[test]
fn every_shape_reflects_about_a_normal_that_points_at_the_ball() {
    for shape in
        [peg(), block(0.0), block(25.0), wall(vec2(300.0, 540.0), vec2(700.0, 460.0)), bowl()]
    {
        let mut world = mirrors(&[shape]);
        let velocity = vec2(30.0, 600.0);
        world.balls.add(vec2(505.0, 400.0), velocity);
        let contact = run(&mut world, 560)[0];
        let normal = contact.normal;
        assert!(normal.y < 0.0 && (normal.length() - 1.0).abs() < 1e-12);
        assert!(shape.proximity(contact.point).distance.abs() < 0.06);
        assert!(
            world.balls.slots()[0]
                .velocity
                .abs_diff_eq(velocity - 2.0 * velocity.dot(normal) * normal, 1e-9)
        );
    }
}

#[test]
fn an_overlapping_ball_is_pushed_out_to_just_touching_and_not_thrown() {
    let mut world = mirrors(&[peg()]);
    world.balls.add(MIDDLE + vec2(27.0, 36.0), Vec2::ZERO);
    assert_eq!(run(&mut world, 5), []);
    assert!(world.balls.slots()[0].position.abs_diff_eq(MIDDLE + vec2(30.0, 40.0), 1e-9));
    assert_eq!(world.balls.slots()[0].velocity, Vec2::ZERO);
}

#[test]
fn an_overlapping_ball_that_is_leaving_keeps_its_velocity() {
    let mut world = mirrors(&[peg()]);
    world.balls.add(MIDDLE + vec2(45.0, 0.0), vec2(100.0, 20.0));
    assert_eq!(run(&mut world, 20), []);
    assert_eq!(world.balls.slots()[0].velocity, vec2(100.0, 20.0));
}

#[test]
fn coincident_centres_part_upwards() {
    let mut world = mirrors(&[peg()]);
    world.balls.add(MIDDLE, Vec2::ZERO);
    run(&mut world, 1);
    assert_eq!(world.balls.slots()[0].position, MIDDLE + UP * 50.0);

    let mut world = mirrors(&[]);
    world.balls.add(MIDDLE, Vec2::ZERO);
    world.balls.add(MIDDLE, Vec2::ZERO);
    run(&mut world, 200);
    assert!(
        (world.balls.slots()[1].position - world.balls.slots()[0].position)
            .abs_diff_eq(UP * 2.0 * RADIUS, 1e-6)
    );
}

#[test]
fn a_centre_inside_a_rectangle_leaves_by_the_nearest_side() {
    for (inside, outside) in
        [((70.0, 5.0), (90.0, 5.0)), ((-20.0, 10.0), (-20.0, 40.0)), ((40.0, -25.0), (40.0, -40.0))]
    {
        let place = |local: (f64, f64)| MIDDLE + direction(30.0).rotate(local.into());
        let mut world = mirrors(&[block(30.0)]);
        world.balls.add(place(inside), Vec2::ZERO);
        run(&mut world, 1);
        assert!(world.balls.slots()[0].position.abs_diff_eq(place(outside), 1e-9));
    }
}

#[test]
fn damping_takes_its_share_of_an_impact() {
    let mut world = world_with(&[block(0.0)], Material::ELASTIC, 0.0, 0.8);
    world.balls.add(vec2(500.0, 400.0), vec2(0.0, 500.0));
    run(&mut world, 300);
    assert_eq!(world.balls.slots()[0].velocity, vec2(0.0, -400.0));
}

#[test]
fn a_ball_rolls_down_a_guide_undamped_at_five_sevenths_of_its_sliding_pace() {
    let slope = direction(30.0);
    let mut world = world_with(
        &[wall(MIDDLE - slope * 400.0, MIDDLE + slope * 400.0)],
        Material::FLIPPER,
        1000.0,
        0.5,
    );
    world.balls.add(MIDDLE - slope.perp() * RADIUS, Vec2::ZERO);
    assert_eq!(run(&mut world, 200), []);
    let ball = world.balls.slots()[0];
    assert!((ball.speed() / (500.0 * 0.2 * 5.0 / 7.0) - 1.0).abs() < 0.06, "{ball:?}");
    assert!((ball.spin / ball.speed() - 1.0).abs() < 0.01, "it does not slip");
}

#[test]
fn a_fast_ball_glides_round_an_arc_without_rattling() {
    let mut world = world_with(&[bowl()], Material::ELASTIC, 0.0, 0.5);
    world.balls.add(MIDDLE + direction(20.0) * 190.0, direction(110.0) * 2000.0);
    assert_eq!(run(&mut world, 200), []);
    assert!(world.balls.slots()[0].speed() > 1950.0);
}

#[test]
fn a_dropped_ball_comes_to_rest_and_does_not_tremble() {
    let mut world = world_with(&[block(0.0)], Material::RUBBER, 1000.0, 1.0);
    world.balls.add(vec2(500.0, 400.0), Vec2::ZERO);
    run(&mut world, 5000);
    let rest = world.balls.slots()[0].position;
    assert_eq!(run(&mut world, 1000), []);
    assert!(
        world.balls.slots()[0].position.abs_diff_eq(rest, 1e-9) && (rest.y - 460.0).abs() < 0.01
    );
}

#[test]
fn rubber_gives_back_more_than_metal_and_less_of_a_harder_hit() {
    let rebound = |material, speed: f64| {
        let mut world = world_with(&[block(0.0)], material, 0.0, 1.0);
        world.balls.add(vec2(500.0, 450.0), vec2(0.0, speed));
        run(&mut world, 100);
        -world.balls.slots()[0].velocity.y / speed
    };
    assert!(rebound(Material::RUBBER, 300.0) > rebound(Material::RUBBER, 2500.0));
    assert!(rebound(Material::RUBBER, 2500.0) > rebound(Material::METAL, 2500.0));
}

#[test]
fn spin_throws_a_bounce_sideways() {
    let mut world = world_with(&[block(0.0)], Material::FLIPPER, 0.0, 1.0);
    let ball = world.balls.add(vec2(500.0, 450.0), vec2(0.0, 500.0)).unwrap();
    world.balls.get_mut(ball).unwrap().spin = 400.0;
    run(&mut world, 100);
    assert!(world.balls.slots()[0].velocity.x > 100.0, "clockwise spin rolls it to the right");
}

#[test]
fn balls_that_meet_trade_momentum() {
    let mut world = mirrors(&[]);
    world.balls.add(vec2(400.0, 500.0), vec2(3000.0, 0.0));
    world.balls.add(vec2(500.0, 510.0), Vec2::ZERO);
    assert_eq!(run(&mut world, 60).len(), 1);
    let first = world.balls.slots()[0].velocity;
    let second = world.balls.slots()[1].velocity;
    assert!((first + second).abs_diff_eq(vec2(3000.0, 0.0), 1e-9));
    assert!((heading(second) - 30.0).abs() < 0.01);
}

#[test]
fn no_ball_is_faster_than_the_cap() {
    let mut world = world_with(&[], Material::ELASTIC, 10_000.0, 1.0);
    world.balls.add(Vec2::ZERO, vec2(9000.0, 0.0));
    run(&mut world, 100);
    assert!((world.balls.slots()[0].speed() - 3000.0).abs() < 1e-6);
}

#[test]
fn a_removed_ball_frees_its_slot_and_its_handle_names_no_later_ball() {
    let mut world = mirrors(&[]);
    let ids = [0.0, 50.0, 100.0, 150.0, 200.0].map(|x| world.balls.add(vec2(x, 0.0), Vec2::ZERO));
    assert_eq!(ids.map(|id| Some(id?.slot)), [Some(0), Some(1), Some(2), Some(3), None]);
    let old = ids[1].unwrap();
    world.balls.remove(old);
    let new = world.balls.add(MIDDLE, Vec2::ZERO).unwrap();
    assert_eq!(new.slot, old.slot);
    assert!(world.balls.get(old).is_none());
    world.balls.remove(old);
    assert_eq!(world.balls.get(new).unwrap().position, MIDDLE);
}
