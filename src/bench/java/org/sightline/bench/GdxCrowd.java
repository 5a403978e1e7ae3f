package org.sightline.bench;

import com.badlogic.gdx.ai.GdxAI;
import com.badlogic.gdx.ai.steer.SteerableAdapter;
import com.badlogic.gdx.ai.steer.SteeringAcceleration;
import com.badlogic.gdx.ai.steer.behaviors.CollisionAvoidance;
import com.badlogic.gdx.ai.steer.proximities.RadiusProximity;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.sightline.geometry.Point;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;

/** A scenario's tanks, driven at their goals with gdx-ai's collision avoidance. */
final class GdxCrowd {
  private static final float RANGE = 100;
  private static final float MOST_FORCE = 0.3f;

  private GdxCrowd() {}

  private static Vector2 vector(Point point) {
    return new Vector2((float) point.x(), (float) point.y());
  }

  private static final class Vehicle extends SteerableAdapter<Vector2> {
    final Tank tank;
    final Vector2 position;
    final Vector2 velocity = new Vector2();

    Vehicle(Tank tank) {
      this.tank = tank;
      position = vector(tank.at());
    }

    @Override
    public Vector2 getPosition() {
      return position;
    }

    @Override
    public Vector2 getLinearVelocity() {
      return velocity;
    }

    @Override
    public float getBoundingRadius() {
      return (float) tank.radius();
    }

    @Override
    public float getMaxLinearAcceleration() {
      return MOST_FORCE;
    }
  }

  static void run(Scenario scenario, int frames, Consumer<List<Point>> eachFrame) {
    List<Vehicle> vehicles = scenario.tanks().stream().map(Vehicle::new).toList();
    List<CollisionAvoidance<Vector2>> avoidance =
        vehicles.stream()
            .map(
                vehicle ->
                    new CollisionAvoidance<>(
                        vehicle, new RadiusProximity<>(vehicle, vehicles, RANGE)))
            .toList();
    SteeringAcceleration<Vector2> push = new SteeringAcceleration<>(new Vector2());
    for (int frame = 0; frame < frames; frame++) {
      GdxAI.getTimepiece().update(1);
      List<Point> places = new ArrayList<>();
      for (int i = 0; i < vehicles.size(); i++) {
        Vehicle vehicle = vehicles.get(i);
        float speed = (float) vehicle.tank.speed();
        if (avoidance.get(i).calculateSteering(push).isZero()) {
          push.linear
              .set(vector(vehicle.tank.goal().orElseThrow()))
              .sub(vehicle.position)
              .limit(speed)
              .sub(vehicle.velocity)
              .limit(MOST_FORCE);
        }
        vehicle.position.add(vehicle.velocity.add(push.linear).limit(speed));
        places.add(new Point(vehicle.position.x, vehicle.position.y));
      }
      eachFrame.accept(places);
    }
  }
}
