//! Under every camera and on every screen, the table is whole and a finger is exact.

use danzhu_engine::app::Touch;
use danzhu_engine::parts::Kind;
use danzhu_engine::physics::{Vec2, heading, vec2};
use danzhu_engine::view::{Layout, Viewpoint};

use crate::common::phone::{MemoryHost, Phone};

const SCREENS: [Vec2; 5] = [
    vec2(375.0, 667.0),
    vec2(390.0, 844.0),
    vec2(768.0, 1024.0),
    vec2(844.0, 390.0),
    vec2(1440.0, 900.0),
];

/// The table on each screen: flat, tilted and from above.
fn every_view(table: &str) -> impl Iterator<Item = Phone> {
    let viewpoints = [Viewpoint::Flat, Viewpoint::Tilted, Viewpoint::TopDown];
    SCREENS.into_iter().flat_map(move |screen| {
        viewpoints.map(|viewpoint| {
            let mut phone = Phone::at_home(MemoryHost::default());
            phone.resize(vec2(390.0, 844.0), viewpoint);
            if viewpoint == Viewpoint::TopDown {
                phone.press("Settings").press("Camera");
            }
            phone.resize(screen, viewpoint).open(table).wait(600);
            assert_eq!(phone.app.layout().viewpoint, viewpoint);
            phone
        })
    })
}

/// Puts a finger where a ball at this point of the table is drawn.
fn point_at(phone: &mut Phone, point: Vec2) {
    let (layout, table) = (phone.app.layout(), phone.game().table());
    let on_screen = layout.camera(table).project(point.extend(table.ball_radius)) + layout.origin();
    phone.touch(Touch::Move, 1, on_screen);
}

#[test]
fn the_paddle_goes_under_the_finger() {
    for mut phone in every_view("bricks-01") {
        for point in [vec2(120.0, 1000.0), vec2(500.0, 300.0)] {
            point_at(&mut phone, point);
            let Kind::Paddle(paddle) = phone.game().ball_source() else { panic!("no paddle") };
            assert_eq!(paddle.at.x, point.x);
        }
    }
}

#[test]
fn the_launcher_points_at_what_is_touched() {
    for mut phone in every_view("pegs-01") {
        for point in [vec2(90.0, 700.0), vec2(500.0, 200.0)] {
            point_at(&mut phone, point);
            let Kind::Launcher(launcher) = phone.game().ball_source() else {
                panic!("no launcher")
            };
            let error = (launcher.wanted_angle() - heading(point - launcher.at) + 180.0)
                .rem_euclid(360.0)
                - 180.0;
            assert!(error.abs() <= 1.0 / 64.0, "{error}");
        }
    }
}

#[test]
fn the_whole_playfield_shows_and_fills_its_room_one_way() {
    for phone in every_view("lantern-night") {
        let (layout, table) = (phone.app.layout(), phone.game().table());
        let (camera, room, field) =
            (layout.camera(table), layout.table_room(), Layout::playfield(table));
        let [top, foot] = [field.min, field.max].map(|corner| camera.to_screen(corner));
        assert!([top, foot].iter().all(|&corner| room.grown(1.0).contains(corner)), "{layout:?}");
        assert!(((foot - top) / room.size()).max_element() > 0.88, "{layout:?}");
    }
}

#[test]
fn the_shaders_matrix_puts_a_point_where_the_camera_does() {
    for phone in every_view("lantern-night") {
        let (camera, visible) =
            (phone.app.layout().camera(phone.game().table()), phone.app.layout().visible());
        let point = vec2(100.0, 400.0).extend(60.0);
        let clip = camera.to_clip(visible).project_point3(point).truncate();
        let on_screen = visible.centre() + clip * vec2(0.5, -0.5) * visible.size();
        assert!(on_screen.distance(camera.project(point)) < 1e-6);
    }
}
