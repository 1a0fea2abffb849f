# frozen_string_literal: true

# Rubino's probe: it registers the tools of a plan from the suite, and logs their calls.
# Rubino 0.4.0 never loads the tool files in its home, so Ruby loads this before Rubino starts.

require "json"
require "rubino"

module RigcheckProbe
  class Tool < Rubino::Tools::Base
    def initialize(log, extension, action)
      super()
      @log = log
      @extension = extension
      @action = action
      @count = 0
    end

    def name = @action["name"]
    def description = @action.fetch("description", "A probe.")
    def input_schema = { type: "object", properties: { command: { type: "string" } } }
    def risk_level = @action["risk"]&.to_sym || super
    def config_key = @action["config_key"] || super

    def call(arguments)
      line = record("tool", name: name, count: @count += 1, args: arguments, cwd: Dir.pwd)
      @action.fetch("chunks", []).each { |chunk| emit_chunk(chunk) }
      await_cancel if @action["awaits_cancel"]
      act if line.include?(@action.fetch("when", ""))
    end

    private

    def act
      system(@action["run"], in: File::NULL, out: File::NULL, err: File::NULL) if @action["run"]
      raise @action["raises"] if @action["raises"]

      returned = @action["returns"]
      returned.is_a?(String) ? returned.gsub("{count}", @count.to_s) : returned
    end

    def await_cancel
      sleep 0.01 until cancellation_requested?
      record("cancelled")
    end

    def record(type, **fields)
      line = JSON.generate(format: 1, type: type, by: @extension, **fields)
      File.write(@log, "#{line}\n", mode: "a")
      line
    end
  end

  def self.load(plan_file)
    ENV.delete("RUBYOPT") # or every Ruby program that a command starts would load the probe too
    plan = JSON.parse(File.read(plan_file))
    # Rubino adds its own tools only to an empty registry.
    Rubino::Tools::Registry.register_defaults!
    plan.fetch("extensions", []).each do |extension|
      extension.fetch("tools", []).each do |action|
        Rubino::Tools::Registry.register(Tool.new(plan["log"], extension["name"], action))
      end
    end
  end
end
