import type { Seat } from '../modes/seats';

const SEAT_NAMES: Partial<Record<Seat, string>> = {
  human: 'You',
  remote: 'A friend',
  easy: 'Easy AI',
  normal: 'Normal AI',
  hard: 'Hard AI',
  brutal: 'Brutal AI',
  pack: 'A pack',
  idle: 'Idle',
  closed: 'Closed',
};

export const seatName = (seat: Seat): string => SEAT_NAMES[seat] ?? seat;
