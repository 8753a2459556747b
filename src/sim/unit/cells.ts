import type { CellType } from '../design/CellType';

/** The cells and lists that every unit has, ahead of those of its modules. */
export const BODY_CELLS: { name: string; type: CellType }[] = [];
export const BODY_LISTS: string[] = [];

const cell = (name: string, type: CellType = 'number') => BODY_CELLS.push({ name, type }) - 1;
const list = (name: string) => BODY_LISTS.push(name) - 1;

// Those read on every tick come first, to share a cache line.

/** Work left before a site is a building. */
export const UNBUILT = cell('body.unbuilt');
/** A bit for each of its conditions. */
export const CONDITION_BITS = cell('body.conditions');
/** While only its sensors and logic have work: the tick on which its other modules next have. */
export const RESTS_UNTIL = cell('body.restsUntil');
/** 1 once its logic has gone by where it stands, so that each step must wake it. */
export const MINDS_STEPS = cell('body.mindsSteps');
/** A bit for each ring of Proximity that has woken it since it last counted on that ring being calm. */
export const ALERTED = cell('body.alerted');
/** Progress towards the next step; WHOLE pays for a straight one on plain ground. */
export const STRIDE = cell('body.stride');
/** 1 + the tick up to which that is counted, or 0 while it is not growing. */
export const STRIDE_AT = cell('body.strideAt');
/** 1 + the direction in which it is trying to go, or 0 while it stands. */
export const HEADING = cell('body.heading');
/** The engine decides nothing before this tick. */
export const WAITS_UNTIL = cell('body.waitsUntil');
/** A speed to keep to for its group's sake, or 0. */
export const PACE = cell('body.pace');
/** While it is one of the Lookouts: the reach within which there is no enemy. */
export const CLEAR_TO = cell('body.clearTo');
export const GOAL = cell('goal', 'target');
export const TARGET = cell('target', 'target');

/** A writer code, or what cleared it: see Output. */
export const GOAL_WRITER = cell('body.goalWriter');

export const ORDER = cell('order.kind');
export const ORDER_TARGET = cell('order.target', 'target');
export const ORDER_DETAIL = cell('order.detail');
/** Who gave it: one of GIVER. */
export const ORDER_GIVER = cell('order.giver');
/** Where a working module, such as a harvester, needs the unit to be. */
export const ERRAND = cell('order.errand', 'target');
/** Why the last order ended short: a failure's code. */
export const FAILURE = cell('order.failure');

/** The place that the route was planned for. */
export const AIM = cell('route.aim', 'target');
/** Where the route ends, which is as near to the aim as the unit can get. */
export const ROUTE_END = cell('route.end', 'target');
export const WAYPOINT = cell('route.waypoint', 'target');
/** How many times obstacles had changed when the route was planned. */
export const PLANNED_AT = cell('route.planned');
/** Ticks spent held up by other units since the last step. */
export const STALLED = cell('route.stalled');
/** The id of the last unit that it held up, which is woken when it leaves. */
export const HOLDS_UP = cell('route.holdsUp');
/** How many of the coming waypoints lead round other units. */
export const DETOUR = cell('route.detour');
/** How many detours it has tried without getting away from one place. */
export const SETBACKS = cell('route.setbacks');
export const SETBACK_AT = cell('route.setbackAt', 'target');
/** Where others have kept holding it up, and 1 + the tick since which they have. */
export const JOSTLED_AT = cell('route.jostledAt', 'target');
export const JOSTLED_SINCE = cell('route.jostledSince');
/** Set when traffic ends the trip early: the Progress to report. */
export const CUT_SHORT = cell('route.cutShort');

/** Where it stood when its sight was last worked out. */
export const SEES_FROM = cell('body.seesFrom', 'target');
export const ORIGIN = cell('body.origin', 'target');
/** The id of the unit that carries it, or 0. */
export const ABOARD = cell('body.aboard');
/** While it is cloaked: 1 + the reach within which it is seen all the same. */
export const CLOAK = cell('body.cloak');
/** 1 while every team sees it, wherever it is. */
export const SHOWN = cell('body.shown');
/** 1 + the tick of its last shot. */
export const FIRED_AT = cell('body.firedAt');
/** 1 + the tick on which it was last hit. */
export const HIT_AT = cell('body.hitAt');
/** The tick up to which it has had all the repair that it can take under fire. */
export const MENDED_TO = cell('body.mendedTo');
/** 8 x the tick until which its guns are busy, + the direction in which they fired. */
export const ENGAGEMENT = cell('body.engagement');
/** Cells added to the range of its guns. */
export const EXTRA_RANGE = cell('body.extraRange');
export const STANCE = cell('body.stance');
export const NEXT_ALARM = cell('body.nextAlarm');

/** Kind with giver, target and detail of each order that waits. */
export const QUEUED_ORDERS = list('orders');
/** The waypoints after the current one, last first. */
export const ROUTE = list('route');
/** Module number, slot and expiry tick of each module gained while alive. */
export const FITTINGS = list('fittings');
/** See Conditions. */
export const CONDITION_ENDS = list('conditions');
