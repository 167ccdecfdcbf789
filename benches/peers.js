// The scene in four general engines, each with continuous collision on for the ball. The flipper
// is kinematic, which is the cheapest way for them to drive one.

import { createRequire } from "node:module";
import { BALL, BEAT, CORNERS, FLIPPER, GRAVITY, PEG_RADIUS, pegs, TOP_SPEED } from "./scene.js";

/** @import { Contender } from "./scene.js" */

/** These are loaded untyped: two have no types, and the calls are checked by running them. */
const requireUntyped = createRequire(import.meta.url);
/** @type {(name: string) => Promise<any>} */
const load = (name) => import(name);

/** They are tuned for metres. */
const METRE = 100;
const STEP = 0.001;
/** @type {(x: number, y: number) => { x: number, y: number }} */
const metres = (x, y) => ({ x: x / METRE, y: y / METRE });
const WALLS = CORNERS.map((corner, index) =>
  [corner, CORNERS[(index + 1) % 4]].map(([x, y]) => metres(x, y)),
);

/**
 * @param {{ step(): void, turn(rate: number): void, state(): number[], setVelocity(x: number, y: number): void }} engine
 * @returns {Contender}
 */
function drive({ step, turn, state, setVelocity }) {
  let way = 1;
  const ball = () => {
    const [x, y, vx, vy] = state().map((value) => value * METRE);
    return { x, y, vx, vy, speed: Math.hypot(vx, vy) };
  };
  return {
    ball,
    beat() {
      way = -way;
      turn(way * 20);
      for (let index = 0; index < BEAT; index++) {
        if (index === 47) turn(0);
        step();
      }
      // Neither faster than our cap, nor dying away.
      const { vx, vy, speed } = ball();
      const scale = Math.min(Math.max(speed, 300), TOP_SPEED) / speed / METRE;
      setVelocity(vx * scale, vy * scale);
    },
  };
}

function planck() {
  const { World, Circle, Edge, Box } = requireUntyped("planck");
  const world = new World({ gravity: metres(0, GRAVITY), continuousPhysics: true });
  const surface = { restitution: 1, friction: 0, density: 1 };
  const table = world.createBody();
  for (const [from, to] of WALLS) table.createFixture(new Edge(from, to), surface);
  for (const { x, y } of pegs())
    table.createFixture(new Circle(metres(x, y), PEG_RADIUS / METRE), surface);
  const half = metres(FLIPPER.length / 2, FLIPPER.radius);
  const flipper = world.createKinematicBody({
    position: metres(FLIPPER.x, FLIPPER.y),
    angle: 0.52,
  });
  flipper.createFixture(new Box(half.x, half.y, { x: half.x, y: 0 }), surface);
  const ball = world.createDynamicBody({
    position: metres(BALL.x, BALL.y),
    linearVelocity: metres(BALL.vx, BALL.vy),
    bullet: true,
  });
  ball.createFixture(new Circle(BALL.radius / METRE), surface);
  return drive({
    step: () => world.step(STEP),
    turn: (rate) => flipper.setAngularVelocity(rate),
    state: () => [ball.getPosition(), ball.getLinearVelocity()].flatMap(({ x, y }) => [x, y]),
    setVelocity: (x, y) => ball.setLinearVelocity({ x, y }),
  });
}

async function box2d() {
  const b2 = await (await load("box2d3-wasm")).default();
  /** @param {{ x: number, y: number }} point */
  const vector = ({ x, y }) => new b2.b2Vec2(x, y);
  const world = b2.b2CreateWorld(
    Object.assign(b2.b2DefaultWorldDef(), {
      gravity: vector(metres(0, GRAVITY)),
      enableContinuous: true,
    }),
  );
  /** @param {object} fields */
  const body = (fields) => b2.b2CreateBody(world, Object.assign(b2.b2DefaultBodyDef(), fields));
  /** @type {(at: { x: number, y: number }, radius: number) => unknown} */
  const circle = (at, radius) =>
    Object.assign(new b2.b2Circle(), { center: vector(at), radius: radius / METRE });
  const surface = b2.b2DefaultShapeDef();
  surface.material = Object.assign(surface.material, { restitution: 1, friction: 0 });

  const table = body({});
  for (const [from, to] of WALLS)
    b2.b2CreateSegmentShape(
      table,
      surface,
      Object.assign(new b2.b2Segment(), { point1: vector(from), point2: vector(to) }),
    );
  for (const { x, y } of pegs())
    b2.b2CreateCircleShape(table, surface, circle(metres(x, y), PEG_RADIUS));
  const flipper = body({
    type: b2.b2BodyType.b2_kinematicBody,
    position: vector(metres(FLIPPER.x, FLIPPER.y)),
    rotation: b2.b2MakeRot(0.52),
  });
  const bat = {
    center1: vector(metres(0, 0)),
    center2: vector(metres(FLIPPER.length, 0)),
    radius: FLIPPER.radius / METRE,
  };
  b2.b2CreateCapsuleShape(flipper, surface, Object.assign(new b2.b2Capsule(), bat));
  const ball = body({
    type: b2.b2BodyType.b2_dynamicBody,
    position: vector(metres(BALL.x, BALL.y)),
    linearVelocity: vector(metres(BALL.vx, BALL.vy)),
    isBullet: true,
  });
  b2.b2CreateCircleShape(ball, surface, circle(metres(0, 0), BALL.radius));
  return drive({
    step: () => b2.b2World_Step(world, STEP, 1),
    turn: (rate) => b2.b2Body_SetAngularVelocity(flipper, rate),
    state: () =>
      [b2.b2Body_GetPosition(ball), b2.b2Body_GetLinearVelocity(ball)].flatMap(({ x, y }) => [
        x,
        y,
      ]),
    setVelocity: (x, y) => b2.b2Body_SetLinearVelocity(ball, vector({ x, y })),
  });
}

async function rapier() {
  const { init, World, ColliderDesc, RigidBodyDesc } = (await load("@dimforge/rapier2d-compat"))
    .default;
  await init();
  const world = Object.assign(new World(metres(0, GRAVITY)), { timestep: STEP });
  /** @type {(shape: any, body?: unknown) => void} */
  const add = (shape, body) => world.createCollider(shape.setRestitution(1).setFriction(0), body);
  for (const [from, to] of WALLS) add(ColliderDesc.segment(from, to));
  for (const { x, y } of pegs())
    add(ColliderDesc.ball(PEG_RADIUS / METRE).setTranslation(x / METRE, y / METRE));
  const half = metres(FLIPPER.length / 2, FLIPPER.radius);
  const flipper = world.createRigidBody(
    RigidBodyDesc.kinematicVelocityBased()
      .setTranslation(FLIPPER.x / METRE, FLIPPER.y / METRE)
      .setRotation(0.52),
  );
  add(ColliderDesc.cuboid(half.x, half.y).setTranslation(half.x, 0), flipper);
  const ball = world.createRigidBody(
    RigidBodyDesc.dynamic()
      .setTranslation(BALL.x / METRE, BALL.y / METRE)
      .setLinvel(BALL.vx / METRE, 0)
      .setCcdEnabled(true),
  );
  add(ColliderDesc.ball(BALL.radius / METRE), ball);
  return drive({
    step: () => world.step(),
    turn: (rate) => flipper.setAngvel(rate, true),
    state: () => [ball.translation(), ball.linvel()].flatMap(({ x, y }) => [x, y]),
    setVelocity: (x, y) => ball.setLinvel({ x, y }, true),
  });
}

function p2() {
  const { World, Body, Circle, Plane, Capsule, SAPBroadphase } = requireUntyped("p2");
  const world = new World({ gravity: [0, GRAVITY / METRE], broadphase: new SAPBroadphase() });
  Object.assign(world.defaultContactMaterial, { restitution: 1, friction: 0 });
  /** @type {(x: number, y: number, options: object, shape: unknown, offset?: number[]) => any} */
  const add = (x, y, options, shape, offset) => {
    const body = new Body({
      position: [x / METRE, y / METRE],
      damping: 0,
      angularDamping: 0,
      ...options,
    });
    body.addShape(shape, offset);
    world.addBody(body);
    return body;
  };
  for (const [index, [x, y]] of CORNERS.entries())
    add(x, y, { angle: (index * Math.PI) / 2 }, new Plane());
  for (const { x, y } of pegs()) add(x, y, {}, new Circle({ radius: PEG_RADIUS / METRE }));
  const bat = new Capsule({ length: FLIPPER.length / METRE, radius: FLIPPER.radius / METRE });
  const flipper = add(FLIPPER.x, FLIPPER.y, { type: Body.KINEMATIC, angle: 0.52 }, bat, [
    FLIPPER.length / METRE / 2,
    0,
  ]);
  const ball = add(
    BALL.x,
    BALL.y,
    { mass: 1, velocity: [BALL.vx / METRE, 0], ccdSpeedThreshold: 0 },
    new Circle({ radius: BALL.radius / METRE }),
  );
  return drive({
    step: () => world.step(STEP),
    turn: (rate) => Object.assign(flipper, { angularVelocity: rate }),
    state: () => [...ball.position, ...ball.velocity],
    setVelocity: (x, y) => ball.velocity.set([x, y]),
  });
}

/** @returns {Promise<Record<string, Contender>>} */
export async function createPeers() {
  return {
    planck: planck(),
    "box2d3-wasm": await box2d(),
    "rapier2d-compat": await rapier(),
    p2: p2(),
  };
}
