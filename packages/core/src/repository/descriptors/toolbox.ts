import { FieldManager, ObjectSource } from '../../model';
import { GitOpsTool } from './assessment';
import { ReadinessCheck, ToolDescriptor } from './descriptor';
import { mostPressing, ObjectChange, Touched } from './sync';
import { isAmong, Subject, Surroundings } from './tool';

/** The tools that this Napwake knows, in the order in which they are shown. */
export class Toolbox {
  readonly objects: ObjectSource[];
  readonly bulkyAnnotations: string[];

  constructor(readonly all: ToolDescriptor[]) {
    this.objects = all.flatMap(tool => tool.objects ?? []);
    this.bulkyAnnotations = all.flatMap(tool => tool.bulkyAnnotations ?? []);
  }

  get(id: GitOpsTool | null | undefined): ToolDescriptor | undefined {
    return this.all.find(tool => tool.id === id);
  }

  /** A status may name a field manager, or a tool whose module has been removed since. */
  nameOf(id: GitOpsTool): string {
    return this.get(id)?.name ?? id;
  }

  ofManager(name: string | undefined): ToolDescriptor | undefined {
    return this.all.find(tool => isAmong(tool.managers, name ?? ''));
  }

  check(surroundings: Surroundings): ReadinessCheck[] {
    return this.all.flatMap(tool => tool.check?.(surroundings) ?? []);
  }

  /** The sync that has most need of a workload, with its tool's name. */
  syncOf(subject: Subject) {
    return mostPressing(
      this.all.flatMap(({ syncs, name: tool }) =>
        (syncs?.of(subject) ?? []).map(sync => ({ ...sync, tool })),
      ),
    );
  }

  touchedBy(change: ObjectChange): Touched[] {
    return this.all.flatMap(({ syncs }) => syncs?.touchedBy(change) ?? []);
  }

  /** Whether that field manager sets things back by itself. */
  fights(manager: string): boolean {
    const tool = this.ofManager(manager);
    return tool !== undefined && !tool.isPassive;
  }

  /** Who owns the field that a pause changes. Of several owners, a GitOps tool is the one worth naming. */
  fieldOwnerAmong(managers: FieldManager[]): string | undefined {
    const owners = managers.filter(manager => manager.ownsReplicas);
    return (owners.find(({ name }) => this.fights(name)) ?? owners.at(-1))
      ?.name;
  }
}
