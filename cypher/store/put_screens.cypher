// Stores each screen and screenshot once, by content.
FOREACH (screen IN $screens | MERGE (s:Screen {key: screen.key}) ON CREATE SET s += screen)
FOREACH (shot IN $shots | MERGE (s:Screenshot {key: shot.key}) ON CREATE SET s += shot)
