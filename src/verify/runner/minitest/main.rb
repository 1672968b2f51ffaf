# Loads the tests of a project that has no task for that.

require "minitest/autorun"

Dir.glob("{test,spec}/**/{test_*,spec_*,*_test,*_spec}.rb").sort.each do |file|
  require File.expand_path(file) unless file.end_with?("_helper.rb") || file.include?("/fixtures/")
end
