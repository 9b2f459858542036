"""Where each module and name of an earlier release now is."""


def _all_in(module: str, names: str) -> dict[str, str]:
    return {name: f"{module}:{name}" for name in names.split()}


MODULES = {
    "accounts.apps": "released.app_configs",
    "challenges.apps": "released.app_configs",
    "challenges.attempt_views": "challenges.attempts.shown",
    "challenges.attending": "challenges.workbench.observers",
    "challenges.consumers": "challenges.workbench.socket",
    "challenges.course": "challenges.catalogue.course",
    "challenges.documents": "challenges.catalogue.documents",
    "challenges.following": "challenges.workbench.following",
    "challenges.judging": "challenges.attempts.judging",
    "challenges.languages": "challenges.catalogue.languages",
    "challenges.program_files": "challenges.replays.program_files",
    "challenges.prose": "challenges.catalogue.prose",
    "challenges.relay_api": "challenges.workbench.polling_api",
    "challenges.shipped_files": "challenges.catalogue.shipped_files",
    "classrooms.apps": "released.app_configs",
    "classrooms.gradebook.identical": "released.identical",
    "classrooms.wall.refreshing": "accounts.live",
    "config.backups": "operations.backups",
    "config.backups.restoring": "operations.backups.restoring",
    "config.backups.tables": "operations.backups.tables",
    "config.backups.writing": "operations.backups.writing",
    "config.data_folder": "operations.data_folder",
    "config.edge": "config.server.edge",
    "config.embedded": "config.server.embedded",
    "config.embedded.broker": "config.server.embedded.broker",
    "config.embedded.database": "config.server.embedded.database",
    "config.embedded.layer": "config.server.embedded.layer",
    "config.embedded.worker": "config.server.embedded.worker",
    "config.errors": "config.server.errors",
    "config.garbage": "config.server.garbage",
    "config.handler": "config.server.handler",
    "config.logs": "config.server.logs",
    "config.management.commands.backup": "operations.management.commands.backup",
    "config.management.commands.offline": "offline.management.commands.offline",
    "config.management.commands.prepare": "operations.management.commands.prepare",
    "config.management.commands.restore": "operations.management.commands.restore",
    "config.management.commands.tension": "labs.management.commands.tension",
    "config.middleware": "config.server.middleware",
    "config.offline": "offline",
    "config.offline.engine": "offline.engine",
    "config.offline.folder": "offline.folder",
    "config.offline.in_worker": "offline.in_worker",
    "config.offline.runtime": "offline.runtime",
    "config.offline.site": "offline.site",
    "config.services": "operations.health",
    "config.starting": "operations.starting",
    "config.views": "operations.views",
    "config.web_server": "config.server.web_server",
    "labs.apps": "released.app_configs",
    "simulator.author": "simulator.authoring.hooks",
    "simulator.fields": "simulator.language.fields",
    "simulator.inspection": "simulator.playback.inspection",
    "simulator.playhead": "simulator.playback.playhead",
    "simulator.program": "simulator.language.program",
    "simulator.publishing": "simulator.authoring.publishing",
    "simulator.recording": "simulator.playback.recording",
    "simulator.relay": "simulator.playback.polling",
    "versus.apps": "released.app_configs",
}
# By today's module: the names that it no longer has. A dotted one is a method.
NAMES = {
    "accounts.live": {
        "RefreshingSocket": "released.retired:RefreshingSocket",
        "TeacherSocket": "classrooms.wall.teacher_socket:TeacherSocket",
    },
    "accounts.sign_ins": {"TEACHERS_PAGES": "config.settings:TEACHERS_PAGES"},
    "accounts.tasks": {"clear_expired": "operations.tasks:clear_expired"},
    "accounts.views.administration": {"STAFF": "accounts.schools:STAFF"},
    "challenges.attempts": {
        **_all_in(
            "challenges.attempts.storing",
            "MAX_PER_MINUTE submit_attempt find_attempt attempts_at best_of",
        )
    },
    "challenges.workbench.observers": {
        "Attendant": "challenges.workbench.observers:WorkbenchObserver",
        "Attendance": "challenges.workbench.observers:ObserverCalls",
    },
    "challenges.catalogue": {
        **_all_in(
            "challenges.catalogue.entries",
            "Listing Colleagues CATALOGUE_LISTINGS versions listed_versions current_versions "
            "catalogue_versions own_versions shared_versions assignable_versions "
            "studio_versions may_practise may_edit register_colleagues find_version "
            "version_among publish publish_new publish_unlisted load_shipped",
        )
    },
    "challenges.contexts": {
        "Place": "challenges.contexts:ChallengeInContext",
        "open_place": "challenges.contexts:open_in_context",
    },
    "challenges.workbench.following": {
        "Spot": "challenges.workbench.following:WorkKey",
        "Relay": "challenges.workbench.following:Forwarder",
    },
    "challenges.replays.jobs": {"cues": "released.retired:cues"},
    "challenges.workspaces.personal_data": {
        "export_workspace": "released.retired:export_workspace"
    },
    "classrooms.assignments.context": {
        "AssignmentContext.is_enrolled": "released.retired:is_enrolled"
    },
    "classrooms.assignments.student_views": {"NEVER": "classrooms.assignments.home:NEVER"},
    "classrooms.assignments.work": {"move_work": "released.retired:move_work"},
    "classrooms.class_data": {"ClassPart.export_all": "released.retired:export_all"},
    "classrooms.classes.student_views": {"move": "classrooms.classes.membership_views:move"},
    "classrooms.gradebook.export_views": {"XLSX": "common.spreadsheets:XLSX"},
    "classrooms.gradebook.exports": {"xlsx_bytes": "common.spreadsheets:xlsx_bytes"},
    "classrooms.rosters.decoding": {
        "ENCODINGS": "classrooms.rosters.encodings:ENCODINGS",
        **_all_in("classrooms.rosters.delimited", "CONTROL DEBRIS"),
    },
    "classrooms.rosters.form": {"list_in": "released.retired:list_in"},
    "classrooms.rosters.matching": {"IDENTIFYING": "classrooms.rosters.identity:IDENTIFYING"},
    "classrooms.rosters.students": {
        **_all_in("classrooms.rosters.roles", "OTHER_ROLES INACTIVE OFF"),
        "SUFFIX": "classrooms.rosters.names:SUFFIX",
    },
    "classrooms.wall.activity": {"ClassAttendant": "classrooms.wall.activity:ClassObserver"},
    "operations.backups.restoring": {"ROWS_AT_ONCE": "operations.backups.replacing:ROWS_AT_ONCE"},
    "config.server.errors": {"DISK_FULL_CODES": "common.storage:DISK_FULL_CODES"},
    "simulator.authoring": {
        **_all_in(
            "simulator.authoring.making",
            "USUAL_SURPRISE_RIG blank_document with_reference with_defaults playable "
            "world_presets make_variant surprise_rigs surprise",
        )
    },
    "simulator.playback": {
        **_all_in(
            "simulator.playback.player",
            "FRAME_INTERVAL_S MIN_INTERVAL_S MAX_LOG_LINES parse_control Playback",
        )
    },
    "simulator.language.program": {
        "SHARED_BLOCK_TYPES": "simulator.language.vocabulary:SHARED_BLOCK_TYPES",
        **_all_in(
            "simulator.language.limits",
            "MAX_BLOCKS MAX_NESTING MAX_COMMANDS MAX_WAIT_MS MAX_REPEATS MAX_ID_LENGTH "
            "MAX_PROGRAM_BYTES",
        ),
        "read_program": "simulator.language.reading:read_program",
    },
    "simulator.rigs.arm.rig": {"ArmPlan": "simulator.rigs.arm.sweep:ArmPlan"},
    "simulator.rigs.cords.world": {"Spot": "simulator.rigs.cords.world:FloorPoint"},
    "simulator.rigs.walker.rig": {"WalkerPlan": "simulator.rigs.walker.sweep:WalkerPlan"},
    "simulator.rigs.walker.world": {"Place": "simulator.rigs.walker.world:PathPoint"},
    "simulator.run": {"Schedule": "simulator.world_run:Schedule"},
    "versus.rounds.players": {"unlike": "versus.rounds.players:distinct_nickname"},
    "versus.rounds.results": {"PODIUM": "versus.rounds.standings:PODIUM"},
    "versus.tournaments.consumers": {"GATHER_S": "accounts.live:GATHER_S"},
}
