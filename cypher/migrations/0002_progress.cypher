// Requirements, evidence, operators and the queue of reviews.
CREATE CONSTRAINT requirement_key IF NOT EXISTS FOR (n:Requirement) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT evidence_key IF NOT EXISTS FOR (n:Evidence) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT plan_key IF NOT EXISTS FOR (n:Plan) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT operator_key IF NOT EXISTS FOR (n:Operator) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT route_key IF NOT EXISTS FOR (n:Route) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT review_key IF NOT EXISTS FOR (n:Review) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT gates_key IF NOT EXISTS FOR (n:Gates) REQUIRE n.key IS UNIQUE;
CREATE INDEX review_queued IF NOT EXISTS FOR (n:Review) ON (n.queued);
CREATE INDEX review_order IF NOT EXISTS FOR (n:Review) ON (n.order);
CREATE FULLTEXT INDEX plan_terms IF NOT EXISTS FOR (n:Plan) ON EACH [n.terms] OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};
CREATE FULLTEXT INDEX operator_terms IF NOT EXISTS FOR (n:Operator) ON EACH [n.terms] OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};
