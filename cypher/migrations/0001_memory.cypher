// Runs, pages and episodes. A key starts with a hash of its space, so the
// index behind each constraint also finds all of a space's nodes.
CREATE CONSTRAINT schema_key IF NOT EXISTS FOR (n:Schema) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT space_key IF NOT EXISTS FOR (n:Space) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT app_key IF NOT EXISTS FOR (n:App) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT page_key IF NOT EXISTS FOR (n:Page) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT screen_key IF NOT EXISTS FOR (n:Screen) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT screenshot_key IF NOT EXISTS FOR (n:Screenshot) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT task_key IF NOT EXISTS FOR (n:Task) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT run_key IF NOT EXISTS FOR (n:Run) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT action_key IF NOT EXISTS FOR (n:Action) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT reliability_key IF NOT EXISTS FOR (n:Reliability) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT popup_key IF NOT EXISTS FOR (n:Popup) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT episode_key IF NOT EXISTS FOR (n:Episode) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT decision_key IF NOT EXISTS FOR (n:Decision) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT job_key IF NOT EXISTS FOR (n:Job) REQUIRE n.key IS UNIQUE;
CREATE INDEX run_order IF NOT EXISTS FOR (n:Run) ON (n.order);
CREATE INDEX run_exact IF NOT EXISTS FOR (n:Run) ON (n.exact_order);
CREATE INDEX episode_order IF NOT EXISTS FOR (n:Episode) ON (n.order);
CREATE INDEX episode_touched IF NOT EXISTS FOR (n:Episode) ON (n.touched);
CREATE FULLTEXT INDEX task_terms IF NOT EXISTS FOR (n:Task) ON EACH [n.terms, n.seen] OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};
