/**
 * Tiny2D.js in plain JavaScript, written from docs/classic.md and sharing no code with the engine.
 * Tests send this function's source to a page, so it refers to nothing outside itself.
 */
export function reference() {
  function move(body, x, y) {
    body.x += x;
    body.y += y;
  }

  function rebound(ball, nx, ny, e) {
    const { x, y } = ball.velocity;
    const twice = 2 * (x * nx + y * ny);
    ball.velocity = { x: (x - twice * nx) * e, y: (y - twice * ny) * e };
  }

  function withRect(ball, rect) {
    const qx = Math.max(rect.x, Math.min(ball.x, rect.x + rect.w));
    const qy = Math.max(rect.y, Math.min(ball.y, rect.y + rect.h));
    const squared = (ball.x - qx) ** 2 + (ball.y - qy) ** 2;
    if (!(squared < ball.radius ** 2)) return;
    ball.onhit?.(ball, rect);
    const depth = ball.radius - Math.sqrt(squared);
    const { x, y } = ball.velocity;
    const [flipX, flipY] = [-ball.restitution, -ball.restitution || 1];
    if (qy === rect.y || qy === rect.y + rect.h) {
      move(ball, 0, qy === rect.y ? -depth : depth);
      ball.velocity = { x, y: y * flipY };
    } else if (qx === rect.x || qx === rect.x + rect.w) {
      move(ball, qx === rect.x ? -depth : depth, 0);
      ball.velocity = { x: x * flipX, y };
    } else {
      move(ball, -x, -y);
      ball.velocity = { x: x * flipX, y: y * flipY };
    }
  }

  function withLine(ball, line) {
    const { x, y } = ball.velocity;
    const [ux, uy] = [line.x0 - ball.x + x, line.y0 - ball.y + y];
    const [gx, gy] = [line.x1 - line.x0, line.y1 - line.y0];
    const across = x * gy - y * gx;
    const within = (t) => t >= 0 && t <= 1;
    if (!within((ux * y - uy * x) / across) || !within((ux * gy - uy * gx) / across)) return;
    move(ball, -x, -y);
    rebound(ball, line.norm.x, line.norm.y, ball.restitution * line.restitution);
  }

  function withCircle(a, b) {
    const [dx, dy] = [a.x - b.x, a.y - b.y];
    if (!(dx * dx + dy * dy < (a.radius + b.radius) ** 2)) return;
    a.onhit?.(a, b);
    b.onhit?.(b, a);
    const distance = Math.sqrt(dx * dx + dy * dy);
    const [nx, ny] = distance ? [dx * (1 / distance), dy * (1 / distance)] : [0, 0];
    const depth = a.radius + b.radius - distance;
    if (a.type !== b.type) {
      const [ball, away] = a.type === 2 ? [a, depth] : [b, -depth];
      move(ball, nx * away, ny * away);
      rebound(ball, nx, ny, ball.restitution);
      return;
    }
    move(a, (nx * depth) / 2, (ny * depth) / 2);
    move(b, (-nx * depth) / 2, (-ny * depth) / 2);
    const swap = (own, other) => {
      const [normal, tangent] = [other.x * nx + other.y * ny, own.y * nx - own.x * ny];
      return { x: nx * normal - ny * tangent, y: ny * normal + nx * tangent };
    };
    [a.velocity, b.velocity] = [swap(a.velocity, b.velocity), swap(b.velocity, a.velocity)];
  }

  class Engine {
    constructor(x, y, width, height, gravityX, gravityY) {
      this.box = [x || 0, y || 0, width || 1000, height || 1000];
      this.gravity = { x: gravityX, y: gravityY };
      this.entities = [];
    }

    step(dt) {
      const all = this.entities;
      for (const ball of all.filter(({ type }) => type === 2)) {
        const next = (axis) =>
          (ball.velocity[axis] + this.gravity[axis] * dt + ball.accel[axis] * dt) *
          ball.deceleration;
        ball.velocity = { x: next("x"), y: next("y") };
        move(ball, ball.velocity.x, ball.velocity.y);
      }
      const [left, top, width, height] = this.box;
      this.entities = all.filter(
        ({ x, y }) => x >= left && x <= left + width && y >= top && y <= top + height,
      );
      const against = { 3: withCircle, 4: withRect, 5: withLine };
      all.forEach((a, index) => {
        for (const b of all.slice(index + 1)) {
          if (a.type === 1 && b.type === 1) continue;
          if (a.shape === 3) against[b.shape](a, b);
          else against[a.shape](b, a);
        }
      });
    }
  }

  class CircleEntity {
    constructor(x, y, radius, type, restitution, deceleration) {
      Object.assign(this, { shape: 3, type: type || 2, x, y, radius });
      Object.assign(this, { restitution: restitution || 0.9, deceleration: deceleration || 1 });
      Object.assign(this, { velocity: { x: 0, y: 0 }, accel: { x: 0, y: 0 } });
    }
  }

  class RectangleEntity {
    constructor(x, y, w, h) {
      Object.assign(this, { shape: 4, type: 1, x, y, w, h });
    }
  }

  class LineEntity {
    constructor(x0, y0, x1, y1, restitution) {
      const shrink = 1 / Math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2);
      Object.assign(this, { shape: 5, type: 1, x0, y0, x1, y1, restitution: restitution || 0.9 });
      Object.assign(this, { x: (x0 + x1) / 2, y: (y0 + y1) / 2 });
      this.norm = { x: (y0 - y1) * shrink, y: (x1 - x0) * shrink };
    }
  }

  return { Engine, CircleEntity, RectangleEntity, LineEntity };
}
