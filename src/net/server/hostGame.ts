import { seatsOf } from '../../content/maps/MapDefinition';
import { allRemote, type Hosting } from '../hosting';
import { DEFAULT_PORT } from '../protocol';
import { USUAL_PACE } from './Lockstep';
import { Room, type RoomOptions } from './Room';
import { Server } from './Server';
import { newCode } from './secrets';

type Hooks = Pick<RoomOptions, 'onStart' | 'onEnd' | 'time' | 'tick'>;

/** Opens a server with one room. The `token` that it returns is of the host's own seat, if there is one. */
export async function hostGame(hosting: Hosting, hooks: Hooks = {}) {
  const { content, saved, asksIfReady, isLive, bind, code = newCode() } = hosting;
  const pace = { ...USUAL_PACE, ...hosting.pace };
  const room = new Room(1, { ...hooks, content: allRemote(content), saved, asksIfReady, isLive, code, pace });
  const own = seatsOf(content.setup.map)[content.setup.seats.indexOf('human')];
  const token = own && room.seating.add(own).token;
  const server = new Server(pace.speed);
  server.rooms.set(room.number, room);
  const port = await server.listen({ bind, port: hosting.port ?? DEFAULT_PORT }).catch((error: unknown) => {
    if (hosting.port !== undefined) throw error;
    return server.listen({ bind, port: 0 });
  });
  room.startIfReady();
  return { server, room, port, code, token: token || undefined };
}
