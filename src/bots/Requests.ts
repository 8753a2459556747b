import { checkData } from '../content/checking/checkData';
import { checkIntention } from '../content/checking/checkIntention';
import { type Fields, isFields } from '../content/Draft';
import type { UnitDefinition } from '../sim/design/definitions';
import type { Mode } from '../sim/Mode';
import { type Area, cornerOf } from '../sim/map/Area';
import { DESIGN_FIELD, type Intention, PLACE_FIELD } from '../sim/orders/Command';
import { exactly, whole } from '../sim/support/schema';
import type { PlayerView } from '../view/PlayerView';
import type { Refusal, SiteQuestion, Turn } from './Bot';
import { findSite } from './findSite';
import { readDesign } from './readDesign';
import type { TurnEvents } from './TurnEvents';

/** Each of these is a search or a compilation, where a command is next to no work. */
const MOST_A_TURN = { define: 4, findSite: 4 };

const MOST_REMEMBERED = 100;
const questionSchema = exactly({ type: {}, design: DESIGN_FIELD, near: PLACE_FIELD }, { gap: whole(5) });

const neverDefined = (id: string) => `There is no design "${id}", since its define was refused`;

/** Turns what a bot answers into commands for the match, and keeps the replies for its next turn. */
export class Requests {
  private refused: Refusal[] = [];
  /** Of the last few designs that were refused. */
  private refusedIds: unknown[] = [];
  private questions: SiteQuestion[] = [];
  private readonly counts = { define: 0, findSite: 0 };
  /** By id. A design can extend or make one that has been sent and has not yet joined the match. */
  private readonly sent = new Map<string, UnitDefinition>();

  constructor(
    private readonly view: PlayerView,
    private readonly mode: Mode,
    private readonly log: TurnEvents,
  ) {
    view.events.on('refused', ({ command: { player, ...command }, reason }) => {
      if (!view.owns({ player })) return;
      const { id } = (command.definition ?? {}) as Partial<UnitDefinition>;
      if (id !== undefined && this.sent.delete(id)) this.refuse({ type: 'define', id }, [reason]);
      else if (typeof command.design === 'string' && this.isUndefined(command.design))
        this.refuse(structuredClone(command), [neverDefined(command.design)]);
      else this.refuse(structuredClone(command), [reason]);
    });
  }

  /** Undefined for what is not for the match, or has been refused. Throws at what is not well formed. */
  read(value: unknown): Intention | undefined {
    if (isFields(value) && value.type === 'define' && !('definition' in value)) return this.define(value);
    if (!isFields(value) || value.type !== 'findSite') return checkIntention(structuredClone(value), this.mode);
    const question = checkData(questionSchema, structuredClone(value), 'command "findSite"') as SiteQuestion;
    if (this.isAllowed('findSite', question)) this.questions.push(question);
    return undefined;
  }

  /** Sites are looked for now, so that the answers hold for the turn in which they are read. */
  take(): Pick<Turn, 'sites' | 'refused'> {
    const { view } = this;
    const taken: Area[] = [];
    const sites = this.questions.splice(0).flatMap((question) => {
      const design = view.designs.find(({ id }) => id === question.design);
      const site =
        design && !design.isMobile
          ? findSite(view, design, question, taken)
          : this.isUndefined(question.design)
            ? neverDefined(question.design)
            : `You have no building "${question.design}"`;
      if (typeof site === 'string') return this.refuse(question, [site]) ?? [];
      taken.push(site);
      return { design: question.design, near: question.near, at: cornerOf(site) };
    });
    Object.assign(this.counts, { define: 0, findSite: 0 });
    return { sites, refused: this.refused.splice(0) };
  }

  private define(request: Fields): Intention | undefined {
    const { view, sent } = this;
    // The unit is left out, since it may be too large or too deep to send back.
    const command = { type: 'define', id: typeof request.id === 'string' ? request.id.slice(0, 255) : '' };
    if (!this.isAllowed('define', command)) return undefined;
    const known = [...view.designs.map(({ definition }) => definition), ...sent.values()];
    const { definition, problems, warnings } = readDesign(request, this.mode, view.catalogue.modules, known);
    const parent = isFields(request.unit) ? request.unit.extends : undefined;
    if (typeof parent === 'string' && !sent.has(parent) && this.isUndefined(parent))
      problems.unshift(neverDefined(parent));
    if (!definition) return this.refuse(command, problems);
    for (const text of warnings) this.log.add({ type: 'warning', tick: view.ticks, design: definition.id, text });
    sent.set(definition.id, definition);
    return checkIntention({ type: 'define', definition }, this.mode);
  }

  private isUndefined(id: string): boolean {
    return this.refusedIds.includes(id) && !this.view.designs.some((design) => design.id === id);
  }

  private isAllowed(type: keyof typeof MOST_A_TURN, command: object): boolean {
    const isAllowed = ++this.counts[type] <= MOST_A_TURN[type];
    if (!isAllowed) this.refuse(command, [`A turn takes at most ${MOST_A_TURN[type]} of "${type}"`]);
    return isAllowed;
  }

  private refuse(command: object, problems: string[]): undefined {
    if ('id' in command) this.refusedIds = [...this.refusedIds.slice(-MOST_REMEMBERED), command.id];
    this.refused.push({ command: command as Refusal['command'], reason: problems.join('\n'), problems });
  }
}
